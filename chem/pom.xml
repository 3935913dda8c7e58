<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.gramian</groupId>
    <artifactId>gramian-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gramian-chem</artifactId>
  <name>Gramian chem</name>
  <description>SMILES and SDF as graphs</description>

  <properties>
    <cdk.version>2.14.1</cdk.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.gramian</groupId>
      <artifactId>gramian-data</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>uk.ac.ebi.beam</groupId>
      <artifactId>beam-core</artifactId>
      <version>1.4</version>
    </dependency>
    <dependency>
      <groupId>com.actelion.research</groupId>
      <artifactId>openchemlib</artifactId>
      <version>2026.1.1</version>
      <exclusions>
        <!-- Only its editor needs JavaFX, which is under the GPL. -->
        <exclusion>
          <groupId>org.openjfx</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- A peer in tests. It needs vecmath, which is under the GPL, so it must not ship. -->
    <dependency>
      <groupId>org.openscience.cdk</groupId>
      <artifactId>cdk-smiles</artifactId>
      <version>${cdk.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openscience.cdk</groupId>
      <artifactId>cdk-ctab</artifactId>
      <version>${cdk.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openscience.cdk</groupId>
      <artifactId>cdk-silent</artifactId>
      <version>${cdk.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openscience.cdk</groupId>
      <artifactId>cdk-smarts</artifactId>
      <version>${cdk.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
