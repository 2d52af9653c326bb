PRAGMA user_version=1;
PRAGMA application_id=1413631059;
BEGIN TRANSACTION;
CREATE TABLE card_sets (
    digest TEXT PRIMARY KEY,
    cards TEXT NOT NULL
);
INSERT INTO "card_sets" VALUES('003c6fa9de98588cccf0fc3264eeb3a6325c451602881698c7dcdef1d09633db','[{"name":"Pawn","values":{"attack":5,"health":10,"block":0,"ranged":false,"race":"Human","effect":""},"copies":1},{"name":"Hero","values":{"attack":5,"health":10,"block":0,"ranged":false,"race":"Human","effect":"ability: attack a foe with +2; when this attacks: +1 block for good"},"copies":1}]');
CREATE TABLE cards (
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    card TEXT NOT NULL,
    -- The sheet that it was last imported from, which is how a rename in that sheet is noticed.
    source TEXT NOT NULL,
    UNIQUE (game, key)
);
INSERT INTO "cards" VALUES('zizerax','hero','{"name":"Hero","values":{"attack":5,"health":10,"block":0,"ranged":false,"race":"Human","effect":"ability: attack a foe with +2; when this attacks: +1 block for good"},"copies":1}','');
CREATE TABLE decks (
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    deck TEXT NOT NULL,
    PRIMARY KEY (game, key)
);
INSERT INTO "decks" VALUES('zizerax','heroes','{"name":"Heroes","counts":{"Hero":12}}');
CREATE TABLE entries (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    kind TEXT NOT NULL,
    head INTEGER NOT NULL,
    parent INTEGER NOT NULL,
    redo INTEGER NOT NULL,
    line TEXT NOT NULL,
    label TEXT NOT NULL,
    prompt TEXT NOT NULL,
    reveals INTEGER NOT NULL,
    digest TEXT NOT NULL,
    events TEXT NOT NULL,
    winners TEXT NOT NULL,
    snapshot BLOB,
    PRIMARY KEY (game, seq)
);
INSERT INTO "entries" VALUES(1,0,'start',0,0,0,'','','',0,'1c1278cde865b0dc','[]','null',NULL);
INSERT INTO "entries" VALUES(1,1,'answer',1,0,0,'place f1 Hero @1','Hero on f1','set-up',1,'8312d0966dcf13e8','[{"kind":"Placed","text":"North places Hero on f1","tone":"plain","data":{"player":"North","fighter":"Hero","place":"f1","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,2,'answer',2,1,0,'place f2 Hero','Hero on f2','set-up',1,'7f9a9d98b3a18231','[{"kind":"Placed","text":"North places Hero on f2","tone":"plain","data":{"player":"North","fighter":"Hero","place":"f2","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,3,'answer',3,2,0,'place f3 Hero','Hero on f3','set-up',1,'da1523fdf1a74320','[{"kind":"Placed","text":"North places Hero on f3","tone":"plain","data":{"player":"North","fighter":"Hero","place":"f3","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,4,'answer',4,3,0,'place r1 Hero','Hero on r1','set-up',1,'f97f81b107caadd5','[{"kind":"Placed","text":"North places Hero on r1","tone":"plain","data":{"player":"North","fighter":"Hero","place":"r1","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,5,'answer',5,4,0,'place r2 Hero','Hero on r2','set-up',1,'016716b78b53df02','[{"kind":"Placed","text":"North places Hero on r2","tone":"plain","data":{"player":"North","fighter":"Hero","place":"r2","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,6,'answer',6,5,0,'place r3 Hero','Hero on r3','set-up',1,'84a9445a1729f9bc','[{"kind":"Placed","text":"North places Hero on r3","tone":"plain","data":{"player":"North","fighter":"Hero","place":"r3","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,7,'answer',7,6,0,'place f1 Pawn','Pawn on f1','set-up',1,'d754d73b76aa83c9','[{"kind":"Placed","text":"South places Pawn on f1","tone":"plain","data":{"player":"South","fighter":"Pawn","place":"f1","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,8,'answer',8,7,0,'place f2 Pawn','Pawn on f2','set-up',1,'9ac75e02b56c45f4','[{"kind":"Placed","text":"South places Pawn on f2","tone":"plain","data":{"player":"South","fighter":"Pawn","place":"f2","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,9,'answer',9,8,0,'place f3 Pawn','Pawn on f3','set-up',1,'868a4d5c2ad1b449','[{"kind":"Placed","text":"South places Pawn on f3","tone":"plain","data":{"player":"South","fighter":"Pawn","place":"f3","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,10,'answer',10,9,0,'place r1 Pawn','Pawn on r1','set-up',1,'86a812cab378f739','[{"kind":"Placed","text":"South places Pawn on r1","tone":"plain","data":{"player":"South","fighter":"Pawn","place":"r1","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,11,'answer',11,10,0,'place r2 Pawn','Pawn on r2','set-up',1,'d8b932ef22cf02bd','[{"kind":"Placed","text":"South places Pawn on r2","tone":"plain","data":{"player":"South","fighter":"Pawn","place":"r2","exhausted":false}}]','null',NULL);
INSERT INTO "entries" VALUES(1,12,'answer',12,11,0,'place r3 Pawn','Pawn on r3','set-up',1,'6b9e6e857949f532','[{"kind":"Placed","text":"South places Pawn on r3","tone":"plain","data":{"player":"South","fighter":"Pawn","place":"r3","exhausted":false}},{"kind":"TurnBegan","text":"Turn 1: North","tone":"heading","data":{"number":1,"seat":1,"player":"North"}}]','null',NULL);
INSERT INTO "entries" VALUES(1,13,'answer',13,12,0,'ability f1 f1','Hero uses its ability','action',0,'d4257467a589acc0','[{"kind":"AbilityUsed","text":"Hero uses its ability","tone":"plain","data":{"fighter":"Hero","ability":"its ability"}},{"kind":"AttackDeclared","text":"Hero takes on South''s Pawn","tone":"detail","data":{"seat":1,"attacker":"Hero","target":"Pawn","defender":"South"},"tallies":[[1,"Attacks",1]]},{"kind":"Triggered","text":"Hero''s passive: when this attacks: +1 block for good","tone":"detail","data":{"fighter":"Hero","passive":"when this attacks: +1 block for good"}},{"kind":"Boosted","text":"Hero gets +1 block for good","tone":"plain","data":{"fighters":["Hero"],"stat":"block","amount":1,"until":"game"}}]','null',NULL);
INSERT INTO "entries" VALUES(1,14,'answer',14,13,0,'roll 0 0 0 0','Hero''s attack roll','attack-roll',1,'4b8233a9a254fcc1','[{"kind":"AttackRolled","text":"Hero rolls 0 0 0 0 to attack: 5 + 0 + 2 (ability) = 7","tone":"detail","data":{"seat":1,"fighter":"Hero","faces":[0,0,0,0],"score":0,"luck":0.0,"attack":5,"modifiers":[{"amount":2,"reason":"ability"}],"total":7},"tallies":[[1,"Luck",0.0]]}]','null',NULL);
INSERT INTO "entries" VALUES(1,15,'answer',15,14,0,'roll 0 0 0 0','Pawn''s defence roll','defence-roll',1,'56784737cc9a518e','[{"kind":"DefenceRolled","text":"Pawn rolls 0 0 0 0 to defend: 0 pluses","tone":"detail","data":{"seat":2,"fighter":"Pawn","faces":[0,0,0,0],"score":0,"luck":-1.3333333333333333,"net":false},"tallies":[[2,"Luck",-1.3333333333333333]]},{"kind":"Struck","text":"Hero attacks Pawn: 10 + 0 − 7 = 3","tone":"plain","data":{"seat":1,"attacker":"Hero","target":"Pawn","health":10,"defence_roll":0,"modifiers":[],"total":7,"damage":7},"tallies":[[1,"Damage dealt",7]]}]','null',X'7B227374617465223A7B2261726D696573223A5B7B2273656174223A312C22706C61636573223A7B226631223A7B2263617264223A7B226E616D65223A224865726F222C226E756D626572223A317D2C2273656174223A312C22706C616365223A226631222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E222C2274657874223A226162696C6974793A2061747461636B206120666F652077697468202B323B207768656E20746869732061747461636B733A202B3120626C6F636B20666F7220676F6F64222C22657868617573746564223A747275652C22626F6F737473223A5B7B2273746174223A22626C6F636B222C22616D6F756E74223A312C22736F75726365223A224865726F222C22756E74696C223A2267616D65222C226769766572223A317D5D7D2C226632223A7B2263617264223A7B226E616D65223A224865726F227D2C2273656174223A312C22706C616365223A226632222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E222C2274657874223A226162696C6974793A2061747461636B206120666F652077697468202B323B207768656E20746869732061747461636B733A202B3120626C6F636B20666F7220676F6F64227D2C226633223A7B2263617264223A7B226E616D65223A224865726F227D2C2273656174223A312C22706C616365223A226633222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E222C2274657874223A226162696C6974793A2061747461636B206120666F652077697468202B323B207768656E20746869732061747461636B733A202B3120626C6F636B20666F7220676F6F64227D2C227231223A7B2263617264223A7B226E616D65223A224865726F227D2C2273656174223A312C22706C616365223A227231222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E222C2274657874223A226162696C6974793A2061747461636B206120666F652077697468202B323B207768656E20746869732061747461636B733A202B3120626C6F636B20666F7220676F6F64227D2C227232223A7B2263617264223A7B226E616D65223A224865726F227D2C2273656174223A312C22706C616365223A227232222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E222C2274657874223A226162696C6974793A2061747461636B206120666F652077697468202B323B207768656E20746869732061747461636B733A202B3120626C6F636B20666F7220676F6F64227D2C227233223A7B2263617264223A7B226E616D65223A224865726F227D2C2273656174223A312C22706C616365223A227233222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E222C2274657874223A226162696C6974793A2061747461636B206120666F652077697468202B323B207768656E20746869732061747461636B733A202B3120626C6F636B20666F7220676F6F64227D7D2C227265736572766573223A5B6E756C6C2C6E756C6C2C6E756C6C2C6E756C6C2C6E756C6C2C6E756C6C5D7D2C7B2273656174223A322C22706C61636573223A7B226631223A7B2263617264223A7B226E616D65223A225061776E227D2C2273656174223A322C22706C616365223A226631222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E222C22776F756E6473223A377D2C226632223A7B2263617264223A7B226E616D65223A225061776E227D2C2273656174223A322C22706C616365223A226632222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E227D2C226633223A7B2263617264223A7B226E616D65223A225061776E227D2C2273656174223A322C22706C616365223A226633222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E227D2C227231223A7B2263617264223A7B226E616D65223A225061776E227D2C2273656174223A322C22706C616365223A227231222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E227D2C227232223A7B2263617264223A7B226E616D65223A225061776E227D2C2273656174223A322C22706C616365223A227232222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E227D2C227233223A7B2263617264223A7B226E616D65223A225061776E227D2C2273656174223A322C22706C616365223A227233222C2261747461636B223A352C2266756C6C5F6865616C7468223A31302C2272616365223A2248756D616E227D7D2C227265736572766573223A5B6E756C6C2C6E756C6C2C6E756C6C2C6E756C6C2C6E756C6C2C6E756C6C5D7D5D2C227374616765223A22616374696F6E222C227475726E223A312C22616374696F6E735F6C656674223A327D7D');
INSERT INTO "entries" VALUES(1,16,'answer',16,15,0,'exhaust f2','Hero is exhausted','action',0,'e1912ecf75780ea3','[{"kind":"TokenChanged","text":"Hero is exhausted","tone":"plain","data":{"fighter":"Hero","exhausted":true}}]','null',NULL);
INSERT INTO "entries" VALUES(1,17,'undo',15,16,17,'undo','Hero is exhausted','',0,'56784737cc9a518e','[{"kind":"Undone","text":"Undone: Hero is exhausted","tone":"correction","data":{"label":"Hero is exhausted"}}]','null',NULL);
INSERT INTO "entries" VALUES(1,18,'adjustment',18,15,0,'set p2 reserves 5','Set South''s Reserves from 6 to 5','action',0,'d7d2a7517a0fb4a9','[{"kind":"Corrected","text":"Set South''s Reserves from 6 to 5","tone":"correction","data":{"what":"South''s Reserves","before":"6","after":"5"}}]','null',NULL);
INSERT INTO "entries" VALUES(1,19,'waiver',19,18,0,'attack r1 f1','Hero attacks Pawn','action',0,'b9cc47d2127c8d07','[{"kind":"Waived","text":"Allowed against Z8: Hero on r1 stands behind Hero, and melee attacks come from the front line.","tone":"correction","data":{"rule":"Z8","message":"Hero on r1 stands behind Hero, and melee attacks come from the front line."}},{"kind":"AttackDeclared","text":"Hero takes on South''s Pawn","tone":"detail","data":{"seat":1,"attacker":"Hero","target":"Pawn","defender":"South"},"tallies":[[1,"Attacks",1]]},{"kind":"Triggered","text":"Hero''s passive: when this attacks: +1 block for good","tone":"detail","data":{"fighter":"Hero","passive":"when this attacks: +1 block for good"}},{"kind":"Boosted","text":"Hero gets +1 block for good","tone":"plain","data":{"fighters":["Hero"],"stat":"block","amount":1,"until":"game"}}]','null',NULL);
INSERT INTO "entries" VALUES(1,20,'answer',20,19,0,'roll + + 0 -','Hero''s attack roll','attack-roll',1,'d7898efadcab05a9','[{"kind":"AttackRolled","text":"Hero rolls + + 0 − to attack: 5 + 1 = 6","tone":"detail","data":{"seat":1,"fighter":"Hero","faces":[1,1,0,-1],"score":1,"luck":1.0,"attack":5,"modifiers":[],"total":6},"tallies":[[1,"Luck",1.0]]}]','null',NULL);
CREATE TABLE former_names (
    game TEXT NOT NULL,
    former TEXT NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (game, key, former)
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    setup TEXT NOT NULL,
    card_set TEXT NOT NULL REFERENCES card_sets,
    seed TEXT,
    started TEXT NOT NULL,
    -- Rises each time play moves to this game, so the highest is the one to come back to.
    recency INTEGER NOT NULL,
    winners TEXT NOT NULL DEFAULT 'null',
    -- Dice and picks that are on the screen but are not yet a whole answer.
    draft TEXT,
    figures TEXT
);
INSERT INTO "games" VALUES(1,'{"game":"zizerax","players":["North","South"],"rules":{"diagonal_moves":"off","gap_shields":"on","defence_dice":"pluses","tie_defeats":"on","wounds_heal":"on"},"decks":{"1":{"name":"Heroes","counts":{"Hero":12}}}}','003c6fa9de98588cccf0fc3264eeb3a6325c451602881698c7dcdef1d09633db','3','2026-12-25T19:34:53+00:00',1,'null','{"seq":20,"faces":[1]}',NULL);
CREATE TABLE print_jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    is_ticker INTEGER NOT NULL,
    printer TEXT NOT NULL,
    trouble TEXT,
    UNIQUE (game, is_ticker)
);
CREATE TABLE profiles (
    device TEXT PRIMARY KEY,
    profile TEXT NOT NULL
);
CREATE TABLE roster (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    -- The last game to have begun at the time, which places it among the deeds of the journals.
    after_game INTEGER NOT NULL,
    deed TEXT NOT NULL
);
CREATE TABLE tags (
    uid TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    copy INTEGER NOT NULL,
    UNIQUE (game, key, copy)
);
INSERT INTO "tags" VALUES('04000000000001','zizerax','hero','Hero',1);
CREATE INDEX games_by_recency ON games (recency);
CREATE INDEX entries_after_a_jump ON entries (game, seq, parent) WHERE parent != seq - 1;
CREATE INDEX entries_with_deeds ON entries (game, seq) WHERE instr(events, '"deeds":');
CREATE TRIGGER entries_are_final BEFORE UPDATE ON entries
BEGIN
    SELECT RAISE(ABORT, 'the journal is append-only');
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
