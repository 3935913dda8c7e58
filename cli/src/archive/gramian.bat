@echo off
rem JAVA_HOME chooses the JDK, and GRAMIAN_OPTS passes options to it, such as -Xmx2g.
setlocal
set "GRAMIAN_JAVA=java"
if defined JAVA_HOME set "GRAMIAN_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%GRAMIAN_JAVA%" goto run
if not defined JAVA_HOME where /q java && goto run
echo gramian: no Java was found. Install Java 17 or later, or set JAVA_HOME. 1>&2
exit /b 4

:run
"%GRAMIAN_JAVA%" "@%~dp0jvm.options" %GRAMIAN_OPTS% -jar "%~dp0gramian.jar" %*
exit /b %ERRORLEVEL%
