// title: An SDK gets sensitive data
// severity: high
// message: {sdk} gets the user's {data}, which is sensitive.
// fix: Switch that off in {sdk}, or remove it.
// matches: flow precise_location to google_admob
// passes: flow crash_logs to google_admob
MATCH (s:Sdk)<-[:SENT_TO]-(flow:Flow)-[:MEANS]->(c:Concept)
WHERE c.sensitive
RETURN s.name AS sdk, c.name AS data, flow
