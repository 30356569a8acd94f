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
  <artifactId>kinora-tools</artifactId>
  <description>Runs a game and packages it for desktops, browsers and phones, under any build tool.</description>

  <dependencies>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-web-compiler</artifactId>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-assets</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.20.0</version>
    </dependency>
    <!-- Built first, but kept off the class path, where it would attach itself to every game. -->
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-debug</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The goals' class path, for ./run web. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <outputDirectory>${project.build.directory}/libraries</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The script that a Gradle build applies, as kinora:kinora-tools:VERSION@gradle. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy file="src/main/gradle/kinora.gradle" todir="${project.build.directory}" overwrite="true">
                  <filterset>
                    <filter token="version" value="${project.version}"/>
                  </filterset>
                </copy>
                <attachartifact file="${project.build.directory}/kinora.gradle" type="gradle"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
