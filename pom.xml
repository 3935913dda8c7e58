<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.gramian</groupId>
  <artifactId>gramian-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>Gramian</name>
  <description>Kernel machines for the JVM</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>core</module>
    <module>data</module>
    <module>chem</module>
    <module>libsvm</module>
    <module>cli</module>
    <module>spark</module>
    <module>spark-examples</module>
    <module>python</module>
    <module>conformance</module>
    <module>bench</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <!-- The last releases of these two that run on Java 17. -->
    <errorprone.version>2.42.0</errorprone.version>
    <google-java-format.version>1.28.0</google-java-format.version>
    <archunit.version>1.5.1</archunit.version>
    <spark.version>4.3.0</spark.version>
    <!-- Peers in tests and in the benchmark. -->
    <libsvm.version>3.35</libsvm.version>
    <tribuo.version>4.3.2</tribuo.version>
    <!-- Compiler arguments that the "checks" profile replaces. -->
    <lint.source>-Xlint:none</lint.source>
    <lint.tests>-Xlint:none</lint.tests>
    <lint.comments>-Xdoclint:none</lint.comments>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>com.carrotsearch</groupId>
        <artifactId>hppc</artifactId>
        <version>0.10.0</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <!-- Maven would take an older one than Spark was compiled with. -->
      <dependency>
        <groupId>org.scala-lang</groupId>
        <artifactId>scala-library</artifactId>
        <version>2.13.18</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <compilerArgs>
              <!-- "module" objects to exports that name modules built later. -->
              <arg>-Xlint:all,-module,-processing</arg>
              <!-- Otherwise a broken link in a comment would show only when a release is built. -->
              <arg>${lint.comments}</arg>
              <arg>-XDcompilePolicy=simple</arg>
              <arg>--should-stop=ifError=FLOW</arg>
              <!-- Inline concatenation starts faster than the invokedynamic form. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
          <executions>
            <execution>
              <id>default-compile</id>
              <configuration>
                <compilerArgs combine.children="append">
                  <arg>${lint.source}</arg>
                </compilerArgs>
              </configuration>
            </execution>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
                <compilerArgs combine.children="append">
                  <arg>${lint.tests}</arg>
                </compilerArgs>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <!-- Tests run as the launcher does, which also spends less time compiling. -->
            <argLine>"@${maven.multiModuleProjectDirectory}/cli/jvm.options" --add-modules jdk.incubator.vector -Xmx2g</argLine>
            <systemPropertyVariables>
              <gramian.root>${maven.multiModuleProjectDirectory}</gramian.root>
            </systemPropertyVariables>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The formatter, Error Prone and NullAway. The launcher leaves them out with -Dquick. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
        <lint.comments>-Xdoclint:all,-missing</lint.comments>
        <!-- Records here carry arrays on purpose and are never compared. -->
        <errorprone>-Xplugin:ErrorProne -Xep:ArrayRecordComponent:OFF</errorprone>
        <lint.source>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=org.gramian,libsvm</lint.source>
        <lint.tests>${errorprone} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=org.gramian,libsvm</lint.tests>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorprone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.12.10</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.5.0</version>
            <configuration>
              <java>
                <includes>
                  <include>src/*/java/**/*.java</include>
                </includes>
                <googleJavaFormat>
                  <version>${google-java-format.version}</version>
                </googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Sources, Javadoc and the command line's archive. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <!-- JavadocTest asks for a comment on everything, but not for a tag on each parameter. -->
              <doclint>all,-missing</doclint>
              <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
              <detectOfflineLinks>false</detectOfflineLinks>
              <quiet>true</quiet>
              <notimestamp>true</notimestamp>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Compares with the jars in a folder, which .ci/compare-api builds from a git revision. -->
    <profile>
      <id>api</id>
      <activation>
        <property>
          <name>api.baseline</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${api.baseline}/${project.artifactId}.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <onlyModified>true</onlyModified>
                <excludes>
                  <exclude>*.internal</exclude>
                  <!-- In 0.1.0 it was a member of an interface that was not public. -->
                  <exclude>org.gramian.learn.Training$Result</exclude>
                  <!-- These have an upgrade step in CHANGELOG.md. -->
                  <exclude>org.gramian.data.MoleculeParser#drawing(org.gramian.Graph)</exclude>
                  <exclude>org.gramian.data.MoleculeParser#scaffold(org.gramian.Graph)</exclude>
                  <exclude>org.gramian.pipeline.Explanation$Contribution#Explanation$Contribution(java.lang.String,java.util.OptionalInt,java.lang.String,double)</exclude>
                  <exclude>org.gramian.pipeline.Explanation$Influence#Explanation$Influence(java.lang.String,double,double)</exclude>
                  <!-- japicmp takes these default methods for the abstract ones that they implement. -->
                  <exclude>org.gramian.data.KernelProvider#create(org.gramian.data.Arguments)</exclude>
                  <exclude>org.gramian.data.KernelProvider#declared()</exclude>
                  <exclude>org.gramian.data.KernelProvider#input()</exclude>
                </excludes>
                <!-- These two rules overlook default methods. A real break still shows in the type that declares the method. -->
                <overrideCompatibilityChangeParameters>
                  <overrideCompatibilityChangeParameter>
                    <compatibilityChange>METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE</compatibilityChange>
                    <binaryCompatible>true</binaryCompatible>
                    <sourceCompatible>true</sourceCompatible>
                    <semanticVersionLevel>MINOR</semanticVersionLevel>
                  </overrideCompatibilityChangeParameter>
                  <overrideCompatibilityChangeParameter>
                    <compatibilityChange>METHOD_REMOVED_IN_SUPERCLASS</compatibilityChange>
                    <binaryCompatible>true</binaryCompatible>
                    <sourceCompatible>true</sourceCompatible>
                    <semanticVersionLevel>MINOR</semanticVersionLevel>
                  </overrideCompatibilityChangeParameter>
                </overrideCompatibilityChangeParameters>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>cmp</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
