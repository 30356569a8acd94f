<?xml version="1.0" encoding="UTF-8"?>
<lifecycles>
  <!-- Each goal compiles into an empty folder, since Maven would keep a deleted asset there, and ship it. -->
  <lifecycle>
    <id>afresh</id>
    <phases>
      <phase>
        <id>validate</id>
        <executions>
          <execution>
            <goals>
              <goal>org.apache.maven.plugins:maven-clean-plugin:3.5.0:clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.outputDirectory}</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </phase>
    </phases>
  </lifecycle>
</lifecycles>
