// The policy, of the type or a narrower one
MATCH (:Concept {id: $data})-[:SUBSUME*0..12]->(concept:Concept)
WITH DISTINCT concept
MATCH (concept)<-[:MEANS]-(:DataItem)<-[:INCLUDES]-(item:DataItem)
WHERE item.key STARTS WITH $scope
WITH DISTINCT item
MATCH (item)<-[:ABOUT]-(c:Claim)
WHERE NOT c.negated AND c.action <> 'access'
RETURN DISTINCT c.app AS app, c.release AS release, 'policy' AS source, c.entity AS recipient, c.party AS party,
       c.data AS data, c.sentence AS basis
UNION
// The policy, of a wider type that is still specific
MATCH (:Concept {id: $data})<-[:SUBSUME*1..12]-(concept:Concept)
WHERE NOT concept.umbrella
WITH DISTINCT concept
MATCH (concept)<-[:MEANS]-(:DataItem)<-[:INCLUDES]-(item:DataItem)
WHERE item.key STARTS WITH $scope
WITH DISTINCT item
MATCH (item)<-[:ABOUT]-(c:Claim)
WHERE NOT c.negated AND c.action <> 'access'
RETURN DISTINCT c.app AS app, c.release AS release, 'policy' AS source, c.entity AS recipient, c.party AS party,
       c.data AS data, c.sentence AS basis
UNION
// The code
MATCH (:Concept {id: $data})-[:SUBSUME*0..12]->(concept:Concept)
WITH DISTINCT concept
MATCH (concept)<-[:MEANS]-(f:Flow)
WHERE f.key STARTS WITH $scope
RETURN DISTINCT f.app AS app, f.release AS release, CASE WHEN f.evidence = 'stated' THEN 'reviewer' ELSE 'code' END AS source,
       f.recipient AS recipient, f.party AS party, f.data AS data, f.evidence AS basis
