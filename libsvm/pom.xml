<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gramian</groupId>
    <artifactId>gramian-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gramian-libsvm</artifactId>
  <name>Gramian for LIBSVM's Java API</name>
  <description>Stands in for tw.edu.ntu.csie:libsvm</description>

  <dependencies>
    <dependency>
      <groupId>org.gramian</groupId>
      <artifactId>gramian-data</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <!-- Only ONNX needs it, and its version could displace that of the program. -->
        <exclusion>
          <groupId>com.google.protobuf</groupId>
          <artifactId>protobuf-java</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-classification-libsvm</artifactId>
      <version>${tribuo.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>tw.edu.ntu.csie</groupId>
          <artifactId>libsvm</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-regression-libsvm</artifactId>
      <version>${tribuo.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>tw.edu.ntu.csie</groupId>
          <artifactId>libsvm</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- Tests load LIBSVM's own classes beside these, to compare with. -->
          <execution>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>tw.edu.ntu.csie</groupId>
                  <artifactId>libsvm</artifactId>
                  <version>${libsvm.version}</version>
                  <destFileName>original.jar</destFileName>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
