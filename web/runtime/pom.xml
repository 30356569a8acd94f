<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kinora</groupId>
    <artifactId>kinora-web</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>kinora-web-runtime</artifactId>
  <description>The browser's side of each seam, and the page. It is compiled into games, and runs on no JVM.</description>

  <dependencies>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-app</artifactId>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-software</artifactId>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-opengl</artifactId>
      <exclusions>
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- The browser's side of these is reached only in a game that has them. -->
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-debug</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-services-audio</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-services-http</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
