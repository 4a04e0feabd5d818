<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>keywright</groupId>
    <artifactId>keywright</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>keywright-conformance</artifactId>
  <description>Never shipped: tests and benchmarks beside real Cassandra</description>

  <properties>
    <cassandra.version>5.0.9</cassandra.version>
    <excludedGroups>node</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>keywright</groupId>
      <artifactId>keywright-model-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.cassandra</groupId>
      <artifactId>java-driver-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>2.0.0.1</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>conformance</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>keywright.conformance.Main</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
            </manifest>
          </archive>
        </configuration>
      </plugin>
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
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <cassandra.lib>${project.build.directory}/cassandra</cassandra.lib>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds the tests that run real Cassandra. They share a node, and so a JVM. -->
    <profile>
      <id>nodes</id>
      <properties>
        <excludedGroups/>
        <forkCount>1</forkCount>
      </properties>
    </profile>

    <!-- For the tests of the window and the command line on a real node. The launcher builds no tests. -->
    <profile>
      <id>app</id>
      <activation>
        <property>
          <name>!launcher</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>keywright</groupId>
          <artifactId>keywright-app</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>keywright</groupId>
          <artifactId>keywright-app</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.hamcrest</groupId>
          <artifactId>hamcrest</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.testfx</groupId>
          <artifactId>openjfx-monocle</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.testfx</groupId>
          <artifactId>testfx-junit5</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>

    <!-- Cassandra 5.0 runs on no later JDK. It is a dependency of a plugin, not of this module, so that its libraries
         keep the versions that it asks for and stay off the tests' class path. -->
    <profile>
      <id>cassandra</id>
      <activation>
        <jdk>[17,18)</jdk>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <dependencies>
              <dependency>
                <groupId>org.apache.cassandra</groupId>
                <artifactId>cassandra-all</artifactId>
                <version>${cassandra.version}</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>generate-test-resources</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <copy todir="${project.build.directory}/cassandra" flatten="true" quiet="true">
                      <path refid="maven.plugin.classpath"/>
                    </copy>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
