<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gramian</groupId>
    <artifactId>gramian-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>gramian-bench</artifactId>
  <name>Gramian bench</name>
  <description>The speed benchmark; never published</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.gramian</groupId>
      <artifactId>gramian-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
