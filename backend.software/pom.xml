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

  <artifactId>kinora-backend-software</artifactId>
  <description>A pure-Java rasterizer in an AWT window.</description>

  <dependencies>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-api</artifactId>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-shader</artifactId>
    </dependency>
  </dependencies>
</project>
