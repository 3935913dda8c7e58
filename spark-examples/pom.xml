<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gramian</groupId>
    <artifactId>gramian-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gramian-spark-examples</artifactId>
  <name>Gramian's Spark examples</name>
  <description>An example job, and the job that the benchmark times; never published</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.gramian</groupId>
      <artifactId>gramian-spark</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-mllib_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>examples</finalName>
  </build>
</project>
