// undisclosed-flow.rq in Cypher: the flows to which no statement is relevant, for or against.
MATCH (r:Release)-[:CONTAINS]->(f:Flow)
WITH r, f, coalesce(f.leaves_device, false) AS sent
OPTIONAL MATCH (c:Claim)
WHERE c.app = f.app AND c.release = f.release AND f.data IN c.covers
UNWIND coalesce(c.recipients, ['']) + [''] AS kind
UNWIND coalesce(c.serves, ['']) + [''] AS purpose
WITH r, f, sent, c, kind IN f.recipient_kinds AS named, purpose IN f.purpose_kinds AS served
WITH r, f, sent, c,
     NOT c.negated AND (c.action <> 'access' OR NOT sent) AND (
       f.party = 'unknown'
       OR (f.party = 'first' AND (c.party = 'first' OR c.action IN ['share', 'sell']))
       OR (f.party = 'third' AND c.party = 'third' AND (named OR f.company IN c.makers))
       OR (f.party = 'third' AND c.party = 'first' AND NOT f.is_independent AND f.sdk IN r.in_use)) AS discloses,
     c.negated AND c.is_binding
       AND ((c.party = 'first' AND f.party <> 'third') OR (c.party = 'third' AND named))
       AND (size(c.serves) = 0 OR served) AS denies
WITH f, sent,
     sum(CASE WHEN discloses THEN 1 ELSE 0 END) AS disclosures,
     sum(CASE WHEN NOT c.negated AND c.action = 'access' THEN 1 ELSE 0 END) AS readings,
     sum(CASE WHEN denies AND (c.action = 'access' OR (c.action = 'use' AND size(c.serves) > 0)) THEN 1 ELSE 0 END) AS flat_denials,
     sum(CASE WHEN denies AND (c.action IN ['collect', 'share'] OR (c.action = 'use' AND NOT c.is_general)) THEN 1 ELSE 0 END) AS denials
WHERE disclosures = 0 AND flat_denials = 0 AND (denials = 0 OR (readings > 0 AND NOT sent))
RETURN f.app AS app, f.release AS release, f.id AS flow
