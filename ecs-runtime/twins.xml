<?xml version="1.0" encoding="UTF-8"?>
<!-- Writes the Double and Long classes of dev.lanes.ecs.bulk from their Float and Int twins. -->
<project default="retype">
  <macrodef name="twin">
    <attribute name="of"/>
    <attribute name="as"/>
    <attribute name="files"/>
    <element name="rules" implicit="true"/>
    <sequential>
      <copy todir="${to}" encoding="UTF-8">
        <fileset dir="${from}" includes="@{files}"/>
        <globmapper from="@{of}*" to="@{as}*"/>
        <filterchain>
          <tokenfilter>
            <rules/>
            <replaceregex pattern="^package " replace="// Generated from its @{of} twin. Edits will be lost.&#10;package "/>
          </tokenfilter>
        </filterchain>
      </copy>
    </sequential>
  </macrodef>

  <target name="retype">
    <twin of="Float" as="Double" files="Float*.java">
      <replacestring from="(float) " to=""/>
      <replacestring from="float" to="double"/>
      <replacestring from="Float" to="Double"/>
      <replacestring from="FLOAT32" to="FLOAT64"/>
      <replacestring from="I2B" to="L2B"/>
    </twin>
    <twin of="Float" as="Long" files="FloatMasks.java FloatVectors.java">
      <replacestring from="Float.MIN_VALUE" to="1"/>
      <replacestring from="float" to="long"/>
      <replacestring from="Float" to="Long"/>
      <replacestring from="I2B" to="L2B"/>
    </twin>
    <twin of="Int" as="Long" files="IntField.java">
      <replacestring from="(int) " to=""/>
      <replaceregex pattern="\bint\b(?! (offset|axis))" replace="long" flags="g"/>
      <replaceregex pattern="Int(?!eger)" replace="Long" flags="g"/>
      <replacestring from="INT32" to="INT64"/>
    </twin>
  <twin of="Int" as="Long" files="IntLoops.java">
      <replacestring from="(int) " to=""/>
      <replaceregex pattern="\bint\b(?! (rows|i|precision)\b)" replace="long" flags="g"/>
      <replaceregex pattern="Int(eger)?" replace="Long" flags="g"/>
    </twin>
  </target>
</project>
