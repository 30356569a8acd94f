<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kinora</groupId>
    <artifactId>kinora-game-parent</artifactId>
    <version>0.2.0</version>
    <relativePath/>
  </parent>
  <groupId>mygame</groupId>
  <artifactId>mygame</artifactId>
  <version>1.0.0</version>

  <properties>
    <game.name>MyGame</game.name>
    <game.id>com.example.mygame</game.id>
    <game.main>mygame.MyGame</game.main>
    <game.icon>icon.png</game.icon>
    <game.orientation>landscape</game.orientation>
  </properties>

  <dependencies>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-loop</artifactId>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-software</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-vulkan</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-opengl</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>kinora</groupId>
        <artifactId>kinora-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
