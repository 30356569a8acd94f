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

  <artifactId>kinora-services-lua</artifactId>
  <description>Sandboxed Lua scripts that answer events with commands.</description>

  <properties>
    <test.jvm>-XX:TieredStopAtLevel=1</test.jvm>
  </properties>

  <build>
    <plugins>
      <!-- LuaJ cannot be a module, so its interpreter goes into this one, without file or Java access. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>interpreter</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.luaj</groupId>
                  <artifactId>luaj-jse</artifactId>
                  <version>3.0.1</version>
                  <includes>org/luaj/vm2/*.class,org/luaj/vm2/compiler/*.class,org/luaj/vm2/lib/*.class</includes>
                  <excludes>**/IoLib*,**/OsLib*</excludes>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <markersDirectory>${project.build.directory}/unpacked</markersDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
