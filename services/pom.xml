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
  <artifactId>kinora-services</artifactId>
  <packaging>pom</packaging>
  <description>What the builds of the optional services share.</description>

  <modules>
    <module>audio</module>
    <module>gamepad</module>
    <module>lua</module>
    <module>physics</module>
    <module>midi</module>
    <module>dialogs</module>
    <module>http</module>
    <module>video</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-api</artifactId>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-loop</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-software</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The tests use parts of the JDK that the modules do not require. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
