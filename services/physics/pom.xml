<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>kinora</groupId>
    <artifactId>kinora-services</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>kinora-services-physics</artifactId>
  <description>Rigid bodies for the entities of an ECS.</description>

  <properties>
    <test.jvm>-XX:TieredStopAtLevel=1</test.jvm>
  </properties>

  <dependencies>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-ecs</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dyn4j</groupId>
      <artifactId>dyn4j</artifactId>
      <version>6.0.0</version>
    </dependency>
  </dependencies>
</project>
