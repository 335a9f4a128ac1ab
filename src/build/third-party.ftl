<#-- The build turns this template into the file THIRD-PARTY. The licence texts come from license-maven-plugin. -->
<#assign copyright = {"years": "the years of publication", "holder": "the copyright holders named above"}>
<#assign organizationName = "copyright holder">
<#-- The BSD and MIT licences require a copyright notice, which these libraries do not have in their jars. -->
<#assign holders = {
    "antlr4-runtime": "The ANTLR Project",
    "dec": "the Brotli Authors",
    "re2j": "The Go Authors",
    "zstd-jni": "Luben Karavelov; for the Zstandard library inside it (BSD 3-Clause), Meta Platforms, Inc. and affiliates"
}>
Third-party libraries
=====================

This build of flipbatch contains the libraries below. Each library remains under its own licence. The licence and
notice files that a library brings with it are in the META-INF folder of the jar.

<#list dependencyMap as entry>
<#assign library = entry.getKey()>
${library.groupId}:${library.artifactId}:${library.version}
<#if library.url??>
    Project and source code: ${library.url}
</#if>
<#if holders[library.artifactId]??>
    Copyright: ${holders[library.artifactId]}
</#if>
<#list library.licenses as licence>
    Licence: ${licence.name!"see the project"}<#if licence.url??>, ${licence.url}</#if>
</#list>

</#list>
<#list [
    ["Apache License 2.0", "apache_v2/license.txt"],
    ["BSD 2-Clause License", "bsd_2/license.txt.ftl"],
    ["BSD 3-Clause License, which is also the text of the Go License and the Eclipse Distribution License",
        "bsd_3/license.txt.ftl"],
    ["MIT License", "mit/license.txt.ftl"],
    ["Eclipse Public License 2.0", "epl_only_v2/license.txt"]
] as licence>

================================================================================
${licence[0]}
================================================================================

<#include "/META-INF/licenses/" + licence[1]>
</#list>
