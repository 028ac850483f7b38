MATCH (:Concept {id: $data})-[:SUBSUME*0..12]->(concept:Concept)
WITH DISTINCT concept
MATCH (concept)<-[:MEANS]-(:DataItem)<-[:INCLUDES]-(item:DataItem)
WHERE item.key STARTS WITH $scope
WITH DISTINCT item
MATCH (item)-[e:PURPOSE]->(p:Purpose)
WHERE NOT e.negated
OPTIONAL MATCH (p)-[:MEANS]->(k:Concept)
RETURN DISTINCT item.app AS app, item.release AS release, item.text AS data, e.practice AS practice,
       e.scope AS scope, k.id AS purpose, p.text AS wording
