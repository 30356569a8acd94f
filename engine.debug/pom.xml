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

  <artifactId>kinora-engine-debug</artifactId>
  <description>Debugging aids, for kinora:run and -DgameDebug builds.</description>

  <dependencies>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-loop</artifactId>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-software</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-app</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <!-- Tests read the log through java.logging, which this module must not require. -->
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
