<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kinora</groupId>
    <artifactId>kinora</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>kinora-web</artifactId>
  <packaging>pom</packaging>
  <description>What takes a game to the browser.</description>

  <modules>
    <module>runtime</module>
    <module>compiler</module>
  </modules>

  <properties>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <profiles>
    <!-- The tests in Chromium. -->
    <profile>
      <id>browser</id>
      <modules>
        <module>tests</module>
      </modules>
    </profile>
  </profiles>
</project>
