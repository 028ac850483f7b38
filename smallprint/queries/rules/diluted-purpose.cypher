// diluted-purpose.rq in Cypher: a row or an SDK has a purpose that the policy does not give, and it gives others.
MATCH (r:Release)-[:CONTAINS]->(d:Declaration)
UNWIND d.play AS kind
UNWIND d.purposes AS purpose
WITH r, d, kind, purpose
WHERE NOT purpose IN ['PSL_APP_FUNCTIONALITY', 'PSL_ACCOUNT_MANAGEMENT'] AND NOT purpose IN r.general_purposes
  AND NOT purpose IN r.role_purposes
MATCH (c:Claim)
WHERE c.app = d.app AND c.release = d.release AND NOT c.negated
UNWIND c.purposes + r.general_purposes + [purpose] AS other
WITH d, purpose,
     sum(CASE WHEN kind IN c.play AND c.action <> 'access' AND NOT other IN d.purposes THEN 1 ELSE 0 END) AS others,
     sum(CASE WHEN (purpose IN c.purposes OR purpose IN c.role_purposes)
              AND (c.is_general OR size(c.play) = 0 OR kind IN c.play OR kind IN c.implies) THEN 1 ELSE 0 END) AS given
WHERE others > 0 AND given = 0
RETURN DISTINCT d.app AS app, d.release AS release, 'label' AS source, d.id AS id, purpose
UNION
MATCH (r:Release)-[:CONTAINS]->(f:Flow)
WHERE f.sdk IS NOT NULL AND 'advertising' IN f.purpose_kinds AND NOT 'PSL_ADVERTISING' IN r.general_purposes
UNWIND f.play AS kind
MATCH (c:Claim)
WHERE c.app = f.app AND c.release = f.release AND NOT c.negated
UNWIND c.recipients + [''] AS named
WITH f, kind,
     sum(CASE WHEN f.data IN c.covers AND size(c.purposes) > 0
              AND ((c.party = 'first' AND f.sdk IN r.in_use) OR (c.party = 'third' AND named IN f.recipient_kinds))
              THEN 1 ELSE 0 END) AS others,
     sum(CASE WHEN ('PSL_ADVERTISING' IN c.purposes OR ('PSL_ADVERTISING' IN c.role_purposes AND size(c.serves) = 0))
              AND (c.is_general OR size(c.play) = 0 OR kind IN c.play OR kind IN c.implies) THEN 1 ELSE 0 END) AS given
WHERE others > 0 AND given = 0
RETURN DISTINCT f.app AS app, f.release AS release, 'code' AS source, f.id AS id, 'PSL_ADVERTISING' AS purpose
