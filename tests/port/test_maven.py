"""One command from a Maven project to a Python one."""

import pytest

from support import toolchain
from support.cache import locked
from support.project import Project

PARENT = """<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.acme</groupId><artifactId>shop</artifactId><version>1</version>
  <packaging>pom</packaging>
  <modules><module>api</module><module>app</module></modules>
</project>
"""
MODULE = """<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.acme</groupId><artifactId>shop</artifactId><version>1</version></parent>
  <artifactId>{name}</artifactId>
  <dependencies>{dependencies}</dependencies>
  <build>{build}</build>
</project>
"""
PROTOC = """<plugins><plugin>
  <groupId>org.xolstice.maven.plugins</groupId>
  <artifactId>protobuf-maven-plugin</artifactId>
  <version>0.6.1</version>
  <configuration><protocExecutable>{}</protocExecutable></configuration>
  <executions><execution><goals><goal>compile</goal></goals></execution></executions>
</plugin></plugins>"""
SCHEMA = """syntax = "proto3";
package acme;
import "google/type/money.proto";
option java_package = "com.acme.api";
option java_multiple_files = true;
message Order { google.type.Money price = 1; }
"""
ORDERS = """package com.acme.api;
import com.google.type.Money;
public class Orders {
  public static Order costing(long units) {
    return Order.newBuilder().setPrice(Money.newBuilder().setUnits(units)).build();
  }
}
"""
MAIN = """package com.acme.app;
import com.acme.api.Orders;
import com.google.rpc.Code;
public class Main {
  public static void main(String[] args) {
    System.out.println(Orders.costing(-7).getPrice().getUnits() / 2 + " " + Code.ABORTED);
  }
}
"""


def module(name, dependencies, build):
    listed = "".join(
        "<dependency><groupId>{}</groupId><artifactId>{}</artifactId>"
        "<version>{}</version></dependency>".format(*each.split(":"))
        for each in dependencies
    )
    return MODULE.format(name=name, dependencies=listed, build=build)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "my project")


@pytest.mark.toolchain
def test_modules_their_schemas_and_those_of_jars(project):
    libraries = [
        f"com.google.protobuf:protobuf-java:{toolchain.PROTOBUF_VERSION}",
        "com.google.api.grpc:proto-google-common-protos:2.59.2",
    ]
    protoc = PROTOC.format(toolchain.java_protoc())
    elsewhere = "<sourceDirectory>code</sourceDirectory>"
    project.write("java/pom.xml", PARENT)
    project.write("java/api/pom.xml", module("api", libraries, protoc))
    project.write("java/api/src/main/proto/acme/order.proto", SCHEMA)
    project.write("java/api/src/main/java/com/acme/api/Orders.java", ORDERS)
    project.write("java/app/pom.xml", module("app", ["com.acme:api:1"], elsewhere))
    project.write("java/app/code/com/acme/app/Main.java", MAIN)
    with locked("maven"):
        project.jproto("port", "java", "--out", "py")
    code = "import runpy; runpy.run_module('com.acme.app.Main', run_name='__main__')"
    assert project.python(code, "py") == "-3 ABORTED"
    assert not list((project / "java").rglob("*.class"))


@pytest.mark.toolchain
def test_mavens_complaint_is_shown(project):
    project.write("java/pom.xml", PARENT)
    error = project.jproto("port", "java", "--out", "py", status=2).stderr
    assert "Maven failed in java" in error
    assert "api" in error and "does not exist" in error
    assert not (project / "py").exists()


def test_a_missing_maven_is_named(project):
    project.write("java/pom.xml", PARENT)
    result = project.jproto("port", "java", "--out", "py", status=2, env={"PATH": ""})
    assert "mvn is not on the PATH" in result.stderr
