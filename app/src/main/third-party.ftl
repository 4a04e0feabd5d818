Keywright comes with the libraries below, each unchanged and under its own licence. The source of each is published with it, as the Maven artifact of the same name with the classifier "sources". In a package of Keywright, the folder "notices" holds the licence and notice files from their jars, and the Java runtime has its own under "legal".
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.groupId}:${library.artifactId}:${library.version}
<#if library.url??>
  ${library.url}
</#if>
<#list library.licenses as licence>
  Licence: ${licence.name}<#if licence.url??> (${licence.url})</#if>
</#list>
</#list>
