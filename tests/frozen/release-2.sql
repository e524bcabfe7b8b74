BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE announcements (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	subject BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT pk_announcements PRIMARY KEY (id)
);
CREATE TABLE checkpoints (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	until BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_checkpoints PRIMARY KEY (guild_id, channel_id, until)
)
 WITHOUT ROWID

;
CREATE TABLE closings (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	evening_began_at BIGINT NOT NULL, 
	closed_by BIGINT, 
	CONSTRAINT pk_closings PRIMARY KEY (guild_id, channel_id, evening_began_at)
);
INSERT INTO "closings" VALUES(1456074443980800041,1456074443980800044,1767225603000,1456074446497382400);
CREATE TABLE departures (
	guild_id BIGINT NOT NULL, 
	departed_at BIGINT NOT NULL, 
	CONSTRAINT pk_departures PRIMARY KEY (guild_id)
);
CREATE TABLE house_rules (
	guild_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	CONSTRAINT pk_house_rules PRIMARY KEY (guild_id, game)
);
INSERT INTO "house_rules" VALUES(1456074443980800041,'aces','{"dice":3,"clock":30,"pace":"press"}');
CREATE TABLE languages (
	guild_id BIGINT NOT NULL, 
	code TEXT NOT NULL, 
	CONSTRAINT pk_languages PRIMARY KEY (guild_id)
);
INSERT INTO "languages" VALUES(1456074443980800041,'de');
CREATE TABLE log (
	match_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	entries TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (match_id, version), 
	CONSTRAINT fk_log_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES(1456074449013964800,9,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[2,6,3,6,6]}]}]');
INSERT INTO "log" VALUES(1456074449013964800,11,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1,5,2,5,5]}]}]');
INSERT INTO "log" VALUES(1456074449013964800,13,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[5,5,5,1,5]}]}]');
INSERT INTO "log" VALUES(1456074449013964800,14,'[{"type":"round","verdict":{"winners":[2],"losers":[],"called_off":false},"seats":[0,1,2],"scores":[{"best_hand":176},{"best_hand":164},{"round_wins":1,"best_hand":236}]}]');
INSERT INTO "log" VALUES(1456074479212953600,5,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[5]},{"round":1,"seat":1,"why":"starter","dice":[5]},{"round":1,"seat":2,"why":"starter","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,8,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[3,3]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,9,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[1,5]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,10,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[2,2]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,11,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[6,5,3,4,6]},{"round":1,"seat":2,"why":"turn","dice":[6,4,2,1]},{"round":1,"seat":2,"why":"turn","dice":[4,3]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,12,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,13,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,14,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[2,6]},{"round":1,"seat":2,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,15,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,16,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,17,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,18,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,19,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,20,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[1]}]},{"type":"round","verdict":{"winners":[],"losers":[2],"called_off":false},"seats":[0,1,2],"scores":[{"lives":1},{"lives":1},{"lives_lost":1,"out_after":1}]}]');
INSERT INTO "log" VALUES(1456074479212953600,23,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[1,5]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,24,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[4,6,2]},{"round":2,"seat":1,"why":"turn","dice":[5,1]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,25,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[5,2]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,26,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[2,3]},{"round":2,"seat":1,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,27,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,28,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,29,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,30,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,31,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,32,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,33,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,34,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,35,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[1]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,36,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,37,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,38,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,39,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,40,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,41,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,42,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,43,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,44,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[5]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,45,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,46,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[4]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,47,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,48,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[3]}]}]');
INSERT INTO "log" VALUES(1456074479212953600,49,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[1]}]},{"type":"round","verdict":{"winners":[],"losers":[0],"called_off":false},"seats":[0,1],"scores":[{"lives_lost":1,"out_after":2},{"lives":1},{"lives_lost":1,"out_after":1}]}]');
INSERT INTO "log" VALUES(1456074592459161600,6,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[3]},{"round":1,"seat":1,"why":"starter","dice":[4]},{"round":1,"seat":2,"why":"starter","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456074592459161600,9,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[3,6]}]}]');
INSERT INTO "log" VALUES(1456074592459161600,10,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":2,"move":"claim:63"}]}]');
INSERT INTO "log" VALUES(1456074592459161600,11,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[4,3]}]}]');
INSERT INTO "log" VALUES(1456074592459161600,12,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"claim:64"}]}]');
INSERT INTO "log" VALUES(1456074592459161600,15,'[{"type":"seat","seat":1,"what":"left"},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":true},"seats":[0,2],"scores":[{"lives":1},{"lives":1},{"lives":1}]}]');
INSERT INTO "log" VALUES(1456074592459161600,19,'[{"type":"seat","seat":3,"what":"joined"}]');
INSERT INTO "log" VALUES(1456074592459161600,20,'[{"type":"thrown","throws":[{"round":2,"seat":2,"why":"turn","dice":[4,1]}]}]');
INSERT INTO "log" VALUES(1456074592459161600,21,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":2,"move":"claim:41"}]}]');
INSERT INTO "log" VALUES(1456074592459161600,22,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"doubt"}]},{"type":"round","verdict":{"winners":[],"losers":[0],"called_off":false},"seats":[0,2],"scores":[{"lives_lost":1,"out_after":2},{"lives":1},{"lives":1}]}]');
INSERT INTO "log" VALUES(1456074815596134400,5,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[6]},{"round":1,"seat":1,"why":"starter","dice":[2]},{"round":1,"seat":2,"why":"starter","dice":[1]},{"round":1,"seat":0,"why":"turn","dice":[4,5]},{"round":1,"seat":1,"why":"turn","dice":[1,5]},{"round":1,"seat":2,"why":"turn","dice":[6,4]}]}]');
INSERT INTO "log" VALUES(1456074815596134400,8,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"bid:1:2"}]}]');
INSERT INTO "log" VALUES(1456074815596134400,9,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"doubt"}]},{"type":"round","verdict":{"winners":[],"losers":[1],"called_off":false},"seats":[0,1,2],"scores":[{"lives":2},{"lives":1,"lives_lost":1},{"lives":2}]},{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[1,1]},{"round":2,"seat":1,"why":"turn","dice":[5]},{"round":2,"seat":2,"why":"turn","dice":[3,3]}]}]');
INSERT INTO "log" VALUES(1456074815596134400,12,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"bid:1:2"}]}]');
INSERT INTO "log" VALUES(1456074815596134400,13,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":2,"move":"bid:2:3"}]}]');
INSERT INTO "log" VALUES(1456074815596134400,14,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"doubt"}]},{"type":"round","verdict":{"winners":[],"losers":[0],"called_off":false},"seats":[0,1,2],"scores":[{"lives":1,"lives_lost":1},{"lives":1,"lives_lost":1},{"lives":2}]},{"type":"thrown","throws":[{"round":3,"seat":0,"why":"turn","dice":[6]},{"round":3,"seat":1,"why":"turn","dice":[2]},{"round":3,"seat":2,"why":"turn","dice":[4,2]}]}]');
INSERT INTO "log" VALUES(1456074815596134400,17,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"bid:1:2"}]}]');
INSERT INTO "log" VALUES(1456074815596134400,18,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"doubt"}]},{"type":"round","verdict":{"winners":[],"losers":[1],"called_off":false},"seats":[0,1,2],"scores":[{"lives":1,"lives_lost":1},{"lives_lost":2,"out_after":3},{"lives":2}]},{"type":"thrown","throws":[{"round":4,"seat":0,"why":"turn","dice":[1]},{"round":4,"seat":2,"why":"turn","dice":[5,6]}]}]');
INSERT INTO "log" VALUES(1456074815596134400,21,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":2,"move":"bid:1:6"}]}]');
INSERT INTO "log" VALUES(1456074815596134400,22,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"doubt"}]},{"type":"round","verdict":{"winners":[],"losers":[0],"called_off":false},"seats":[0,2],"scores":[{"lives_lost":2,"out_after":4},{"lives_lost":2,"out_after":3},{"lives":2}]}]');
INSERT INTO "log" VALUES(1456074862572339200,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5,5,2,2,4]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,9,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:chance"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,10,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1,6,4,1,4]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,11,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:chance"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":18},{"points":16}]}]');
INSERT INTO "log" VALUES(1456074862572339200,12,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[6,6,2,5,1]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,13,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:sixes"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,14,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[3,6,1,4,2]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,15,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:small_straight"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":30},{"points":46}]}]');
INSERT INTO "log" VALUES(1456074862572339200,16,'[{"type":"thrown","throws":[{"round":3,"seat":0,"why":"turn","dice":[3,3,4,2,5]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,17,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:small_straight"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,18,'[{"type":"thrown","throws":[{"round":3,"seat":1,"why":"turn","dice":[5,5,5,5,5]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,19,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:yacht"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":60},{"points":96}]}]');
INSERT INTO "log" VALUES(1456074862572339200,20,'[{"type":"thrown","throws":[{"round":4,"seat":0,"why":"turn","dice":[2,5,2,1,2]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,21,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:three_of_a_kind"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,22,'[{"type":"thrown","throws":[{"round":4,"seat":1,"why":"turn","dice":[4,5,2,4,4]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,23,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:three_of_a_kind"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":72},{"points":115}]}]');
INSERT INTO "log" VALUES(1456074862572339200,24,'[{"type":"thrown","throws":[{"round":5,"seat":0,"why":"turn","dice":[6,3,2,2,4]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,25,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:twos"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,26,'[{"type":"thrown","throws":[{"round":5,"seat":1,"why":"turn","dice":[6,4,2,2,5]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,27,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:sixes"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":76},{"points":121}]}]');
INSERT INTO "log" VALUES(1456074862572339200,28,'[{"type":"thrown","throws":[{"round":6,"seat":0,"why":"turn","dice":[4,6,1,6,1]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,29,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:fours"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,30,'[{"type":"thrown","throws":[{"round":6,"seat":1,"why":"turn","dice":[3,4,5,2,3]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,31,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:threes"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":80},{"points":127}]}]');
INSERT INTO "log" VALUES(1456074862572339200,32,'[{"type":"thrown","throws":[{"round":7,"seat":0,"why":"turn","dice":[4,1,1,3,1]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,33,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:ones"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,34,'[{"type":"thrown","throws":[{"round":7,"seat":1,"why":"turn","dice":[1,3,6,2,2]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,35,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:twos"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":83},{"points":131}]}]');
INSERT INTO "log" VALUES(1456074862572339200,36,'[{"type":"thrown","throws":[{"round":8,"seat":0,"why":"turn","dice":[6,6,1,2,5]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,37,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:fives"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,38,'[{"type":"thrown","throws":[{"round":8,"seat":1,"why":"turn","dice":[2,6,6,5,4]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,39,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:fives"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":88},{"points":136}]}]');
INSERT INTO "log" VALUES(1456074862572339200,40,'[{"type":"thrown","throws":[{"round":9,"seat":0,"why":"turn","dice":[4,5,5,2,6]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,41,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:threes"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,42,'[{"type":"thrown","throws":[{"round":9,"seat":1,"why":"turn","dice":[1,1,1,1,4]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,43,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:four_of_a_kind"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":88},{"points":144}]}]');
INSERT INTO "log" VALUES(1456074862572339200,44,'[{"type":"thrown","throws":[{"round":10,"seat":0,"why":"turn","dice":[4,4,1,1,6]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,45,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:four_of_a_kind"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,46,'[{"type":"thrown","throws":[{"round":10,"seat":1,"why":"turn","dice":[5,4,4,2,3]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,47,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:fours"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":88},{"points":152}]}]');
INSERT INTO "log" VALUES(1456074862572339200,48,'[{"type":"thrown","throws":[{"round":11,"seat":0,"why":"turn","dice":[3,5,6,3,4]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,49,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:full_house"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,50,'[{"type":"thrown","throws":[{"round":11,"seat":1,"why":"turn","dice":[4,4,6,4,1]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,51,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:ones"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":88},{"points":153}]}]');
INSERT INTO "log" VALUES(1456074862572339200,52,'[{"type":"thrown","throws":[{"round":12,"seat":0,"why":"turn","dice":[2,2,5,1,2]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,53,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:large_straight"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,54,'[{"type":"thrown","throws":[{"round":12,"seat":1,"why":"turn","dice":[4,6,4,6,2]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,55,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:full_house"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":88},{"points":153}]}]');
INSERT INTO "log" VALUES(1456074862572339200,56,'[{"type":"thrown","throws":[{"round":13,"seat":0,"why":"turn","dice":[2,3,6,1,6]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,57,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:yacht"}]}]');
INSERT INTO "log" VALUES(1456074862572339200,58,'[{"type":"thrown","throws":[{"round":13,"seat":1,"why":"turn","dice":[1,4,3,6,1]}]}]');
INSERT INTO "log" VALUES(1456074862572339200,59,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:large_straight"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":88,"full_sheet":88},{"points":153,"full_sheet":153}]}]');
INSERT INTO "log" VALUES(1456075021117030400,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[4,6,5,1,4]}]}]');
INSERT INTO "log" VALUES(1456075021117030400,10,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[6,5,5,1,5]}]}]');
INSERT INTO "log" VALUES(1456075021117030400,11,'[{"type":"round","verdict":{"winners":[1],"losers":[],"called_off":false},"seats":[0,1],"scores":[{"points":5,"best_hand":41},{"points":20,"round_wins":1,"best_hand":170}]}]');
INSERT INTO "log" VALUES(1456075063898931200,7,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[2,4,5,3,6]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,8,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:large_straight"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":40}]}]');
INSERT INTO "log" VALUES(1456075063898931200,9,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[1,6,2,6,2]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,10,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:chance"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":57}]}]');
INSERT INTO "log" VALUES(1456075063898931200,11,'[{"type":"thrown","throws":[{"round":3,"seat":0,"why":"turn","dice":[2,4,6,1,5]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,12,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:sixes"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":63}]}]');
INSERT INTO "log" VALUES(1456075063898931200,13,'[{"type":"thrown","throws":[{"round":4,"seat":0,"why":"turn","dice":[1,4,5,4,4]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,14,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:three_of_a_kind"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":81}]}]');
INSERT INTO "log" VALUES(1456075063898931200,15,'[{"type":"thrown","throws":[{"round":5,"seat":0,"why":"turn","dice":[5,6,1,6,3]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,16,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:fives"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":86}]}]');
INSERT INTO "log" VALUES(1456075063898931200,17,'[{"type":"thrown","throws":[{"round":6,"seat":0,"why":"turn","dice":[4,6,5,6,6]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,18,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:fours"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":90}]}]');
INSERT INTO "log" VALUES(1456075063898931200,19,'[{"type":"thrown","throws":[{"round":7,"seat":0,"why":"turn","dice":[1,3,2,4,6]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,20,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:small_straight"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":120}]}]');
INSERT INTO "log" VALUES(1456075063898931200,21,'[{"type":"thrown","throws":[{"round":8,"seat":0,"why":"turn","dice":[1,5,4,4,3]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,22,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:threes"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":123}]}]');
INSERT INTO "log" VALUES(1456075063898931200,23,'[{"type":"thrown","throws":[{"round":9,"seat":0,"why":"turn","dice":[1,6,1,6,2]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,24,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:ones"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":125}]}]');
INSERT INTO "log" VALUES(1456075063898931200,25,'[{"type":"thrown","throws":[{"round":10,"seat":0,"why":"turn","dice":[2,3,5,6,1]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,26,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:twos"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":127}]}]');
INSERT INTO "log" VALUES(1456075063898931200,27,'[{"type":"thrown","throws":[{"round":11,"seat":0,"why":"turn","dice":[6,6,2,5,4]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,28,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:four_of_a_kind"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":127}]}]');
INSERT INTO "log" VALUES(1456075063898931200,29,'[{"type":"thrown","throws":[{"round":12,"seat":0,"why":"turn","dice":[3,3,1,1,5]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,30,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:full_house"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":127}]}]');
INSERT INTO "log" VALUES(1456075063898931200,31,'[{"type":"thrown","throws":[{"round":13,"seat":0,"why":"turn","dice":[4,5,1,3,1]}]}]');
INSERT INTO "log" VALUES(1456075063898931200,32,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:yacht"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0],"scores":[{"points":127,"full_sheet":127}]}]');
INSERT INTO "log" VALUES(1456075154495897605,5,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[5]},{"round":1,"seat":1,"why":"starter","dice":[5]},{"round":1,"seat":2,"why":"starter","dice":[5]},{"round":1,"seat":0,"why":"starter","dice":[6]},{"round":1,"seat":1,"why":"starter","dice":[2]},{"round":1,"seat":2,"why":"starter","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456075154495897605,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[6,4,5]},{"round":1,"seat":0,"why":"turn","dice":[1,5]}]}]');
INSERT INTO "log" VALUES(1456075154495897605,9,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[2,5,3]},{"round":1,"seat":1,"why":"turn","dice":[6]}]}]');
INSERT INTO "log" VALUES(1456075154495897605,10,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[4,3,3,2,2,1]},{"round":1,"seat":2,"why":"turn","dice":[4,1,4]},{"round":1,"seat":2,"why":"turn","dice":[6,3]}]}]');
INSERT INTO "log" VALUES(1456075164562227200,9,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[5,3,3,2,3]}]}]');
INSERT INTO "log" VALUES(1456075164562227200,11,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1,6,2,1,3]}]}]');
INSERT INTO "log" VALUES(1456075174628556800,5,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[3]},{"round":1,"seat":1,"why":"starter","dice":[1]},{"round":1,"seat":2,"why":"starter","dice":[2]}]}]');
INSERT INTO "log" VALUES(1456075174628556800,8,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[4,6]}]}]');
INSERT INTO "log" VALUES(1456075174628556800,9,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"claim:64"}]}]');
INSERT INTO "log" VALUES(1456075174628556800,10,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"pass"}]}]');
INSERT INTO "log" VALUES(1456075174628556800,11,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[4,3]}]}]');
INSERT INTO "log" VALUES(1456075184694886400,5,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"starter","dice":[6]},{"round":1,"seat":1,"why":"starter","dice":[3]},{"round":1,"seat":2,"why":"starter","dice":[1]},{"round":1,"seat":0,"why":"turn","dice":[5,4,5,6,4]},{"round":1,"seat":1,"why":"turn","dice":[4,5,3,3,3]},{"round":1,"seat":2,"why":"turn","dice":[1,2,3,4,2]}]}]');
INSERT INTO "log" VALUES(1456075184694886400,8,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"bid:1:2"}]}]');
INSERT INTO "log" VALUES(1456075184694886400,9,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"bid:1:3"}]}]');
INSERT INTO "log" VALUES(1456075184694886400,10,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":2,"move":"bid:1:4"}]}]');
INSERT INTO "log" VALUES(1456075194761216000,9,'[{"type":"thrown","throws":[{"round":1,"seat":0,"why":"turn","dice":[4,3,2,6,3]}]}]');
INSERT INTO "log" VALUES(1456075194761216000,10,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:chance"}]}]');
INSERT INTO "log" VALUES(1456075194761216000,11,'[{"type":"thrown","throws":[{"round":1,"seat":1,"why":"turn","dice":[1,5,2,4,1]}]}]');
INSERT INTO "log" VALUES(1456075194761216000,12,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":1,"move":"score:chance"}]}]');
INSERT INTO "log" VALUES(1456075194761216000,13,'[{"type":"thrown","throws":[{"round":1,"seat":2,"why":"turn","dice":[5,1,4,6,6]}]}]');
INSERT INTO "log" VALUES(1456075194761216000,14,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":2,"move":"score:chance"}]},{"type":"round","verdict":{"winners":[],"losers":[],"called_off":false},"seats":[0,1,2],"scores":[{"points":18},{"points":13},{"points":22}]}]');
INSERT INTO "log" VALUES(1456075194761216000,15,'[{"type":"thrown","throws":[{"round":2,"seat":0,"why":"turn","dice":[2,3,2,6,2]}]}]');
INSERT INTO "log" VALUES(1456075194761216000,16,'[{"type":"thrown","throws":[],"moves":[{"after_throw":0,"seat":0,"move":"score:three_of_a_kind"}]}]');
INSERT INTO "log" VALUES(1456075194761216000,17,'[{"type":"thrown","throws":[{"round":2,"seat":1,"why":"turn","dice":[4,2,2,4,4]}]}]');
CREATE TABLE matches (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	evening_began_at BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	manners TEXT NOT NULL, 
	salt TEXT NOT NULL, 
	ended_at BIGINT, 
	finished BOOLEAN, 
	number INTEGER, 
	secret TEXT, voided BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_matches PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES(1456074449013964800,1456074443980800041,1456074443980800044,1767225603000,1767225603000,'pokerdice','{"mode":"wins","rounds":1,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":60,"pace":"press"}','1456074449013964801',1767225606600,1,1,'f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e',0);
INSERT INTO "matches" VALUES(1456074479212953600,1456074443980800041,1456074443980800044,1767225610200,1767225603000,'aces','{"mode":"evening","lives":1,"dice":2,"starter":"die"}','{"clock":30,"pace":"press"}','1456074479212953601',1767225634200,1,2,'7bd5d47e446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf35',0);
INSERT INTO "matches" VALUES(1456074592459161600,1456074443980800041,1456074443980800044,1767225636600,1767225603000,'mia','{"lives":1,"hints":true}','{"clock":45,"pace":"press"}','1456074594975744001',1767225687400,1,3,'8c2e0718822ce47ca8c74107e66cb0e4b2b3f4d58d82ca6386d2c96e760e819b',0);
INSERT INTO "matches" VALUES(1456074815596134400,1456074443980800041,1456074443980800044,1767225690400,1767225603000,'liarsdice','{"dice":2,"ones":"wild","hints":true}','{"clock":45,"pace":"press"}','1456074815596134401',1767225698600,1,4,'85c924c3597164c4a6058a00581a22b22de50472433d2e44fed8b6b8357e44cd',0);
INSERT INTO "matches" VALUES(1456074862572339200,1456074443980800041,1456074443980800044,1767225701000,1767225603000,'yacht','{"hints":true}','{"clock":60,"pace":"press"}','1456074862572339201',1767225736400,1,5,'3129903ac1d45597a242fdf11f8f2b1a39f3c3e693114351dcbed407e3e6b605',0);
INSERT INTO "matches" VALUES(1456075021117030400,1456074443980800041,1456074443980800044,1767225738800,1767225603000,'pokerdice','{"mode":"points","rounds":1,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":60,"pace":"press"}','1456075021117030401',1767225741200,1,6,'b99e8306dda748a61e029a8a3f415b024a146cf0d98a98e1cf999661f967bdaf',1);
INSERT INTO "matches" VALUES(1456075063898931200,1456074443980800041,1456074443980800044,1767225748400,0,'yacht','{"hints":true}','{"clock":60,"pace":"press"}','1456075063898931201',1767225765800,1,7,'df0e7337420c13f8f5d40f6ce079d1b987376f07bcb81287fdc8c0388fe881c3',0);
INSERT INTO "matches" VALUES(1456075154495897605,1456074443980800041,1456075154495897600,1767225771200,1767225771200,'aces','{"mode":"evening","lives":2,"dice":3,"starter":"die"}','{"clock":0,"pace":"press"}','1456075154495897606',NULL,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1456075164562227200,1456074443980800041,1456075154495897601,1767225773600,1767225773600,'pokerdice','{"mode":"wins","rounds":3,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":0,"pace":"press"}','1456075164562227201',NULL,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1456075174628556800,1456074443980800041,1456075154495897602,1767225776000,1767225776000,'mia','{"lives":3,"hints":true}','{"clock":0,"pace":"press"}','1456075174628556801',NULL,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1456075184694886400,1456074443980800041,1456075154495897603,1767225778400,1767225778400,'liarsdice','{"dice":5,"ones":"wild","hints":true}','{"clock":0,"pace":"press"}','1456075184694886401',NULL,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1456075194761216000,1456074443980800041,1456075154495897604,1767225780800,1767225780800,'yacht','{"hints":true}','{"clock":0,"pace":"press"}','1456075194761216001',NULL,NULL,NULL,NULL,0);
CREATE TABLE players (
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	pings TEXT, 
	matches INTEGER DEFAULT '0' NOT NULL, 
	wins INTEGER DEFAULT '0' NOT NULL, 
	round_wins INTEGER DEFAULT '0' NOT NULL, 
	lives_lost INTEGER DEFAULT '0' NOT NULL, 
	ones INTEGER DEFAULT '0' NOT NULL, 
	twos INTEGER DEFAULT '0' NOT NULL, 
	threes INTEGER DEFAULT '0' NOT NULL, 
	fours INTEGER DEFAULT '0' NOT NULL, 
	fives INTEGER DEFAULT '0' NOT NULL, 
	sixes INTEGER DEFAULT '0' NOT NULL, 
	streak INTEGER DEFAULT '0' NOT NULL, 
	best_streak INTEGER DEFAULT '0' NOT NULL, 
	best_hand INTEGER, survived INTEGER DEFAULT '0' NOT NULL, wants_calls BOOLEAN DEFAULT 0 NOT NULL, called_at BIGINT, stars INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (guild_id, player_id)
);
INSERT INTO "players" VALUES(1456074443980800041,1456074446497382403,'Dora',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,1,1767225767600,0);
INSERT INTO "players" VALUES(1456074443980800041,1456074446497382400,'Ana',NULL,5,0,0,4,20,17,14,14,20,21,0,0,176,0,0,NULL,2);
INSERT INTO "players" VALUES(1456074443980800041,1456074446497382401,'Ben',NULL,4,2,0,2,15,19,9,22,18,12,1,1,164,0,0,NULL,3);
INSERT INTO "players" VALUES(1456074443980800041,1456074446497382402,'Cyd',NULL,3,2,1,1,5,4,5,4,5,7,1,1,236,0,0,NULL,3);
CREATE TABLE queued (
	match_id BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_queued PRIMARY KEY (match_id, place), 
	CONSTRAINT fk_queued_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	began_at BIGINT NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (guild_id, number)
);
INSERT INTO "seasons" VALUES(1456074443980800041,1,'Winter',1767225607801);
CREATE TABLE seats (
	match_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	name TEXT NOT NULL, 
	lives INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	round_wins INTEGER NOT NULL, 
	lives_lost INTEGER NOT NULL, 
	ones INTEGER NOT NULL, 
	twos INTEGER NOT NULL, 
	threes INTEGER NOT NULL, 
	fours INTEGER NOT NULL, 
	fives INTEGER NOT NULL, 
	sixes INTEGER NOT NULL, 
	best_hand INTEGER, 
	matches INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	in_rematch BOOLEAN NOT NULL, 
	ended_at BIGINT, survived INTEGER DEFAULT '0' NOT NULL, removed BOOLEAN DEFAULT 0 NOT NULL, dropped BOOLEAN DEFAULT 0 NOT NULL, stars INTEGER DEFAULT '0' NOT NULL, ahead_of INTEGER DEFAULT '0' NOT NULL, voided BOOLEAN DEFAULT 0 NOT NULL, full_sheet INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1456074449013964800,0,1456074443980800041,1456074443980800044,1456074446497382400,'pokerdice','Ana',0,0,0,0,0,1,1,0,0,3,176,1,0,1,1,1767225606600,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456074449013964800,1,1456074443980800041,1456074443980800044,1456074446497382401,'pokerdice','Ben',0,0,0,0,1,1,0,0,3,0,164,1,0,1,1,1767225606600,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456074449013964800,2,1456074443980800041,1456074443980800044,1456074446497382402,'pokerdice','Cyd',0,0,1,0,1,0,0,0,4,0,236,1,1,1,1,1767225606600,0,0,0,2,3,0,NULL);
INSERT INTO "seats" VALUES(1456074479212953600,0,1456074443980800041,1456074443980800044,1456074446497382400,'aces','Ana',0,0,0,1,5,1,4,3,9,4,NULL,1,0,1,1,1767225634200,0,0,0,1,4,0,NULL);
INSERT INTO "seats" VALUES(1456074479212953600,1,1456074443980800041,1456074443980800044,1456074446497382401,'aces','Ben',1,0,0,0,2,6,3,4,3,2,NULL,1,1,1,1,1767225634200,0,0,0,2,5,0,NULL);
INSERT INTO "seats" VALUES(1456074479212953600,2,1456074443980800041,1456074443980800044,1456074446497382402,'aces','Cyd',0,0,0,1,3,4,4,3,1,5,NULL,1,0,1,1,1767225634200,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456074592459161600,0,1456074443980800041,1456074443980800044,1456074446497382400,'mia','Ana',0,0,0,1,0,0,2,1,0,0,NULL,1,0,1,1,1767225687400,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456074592459161600,1,1456074443980800041,1456074443980800044,1456074446497382401,'mia','Ben',1,0,0,0,0,0,0,1,0,0,NULL,0,0,1,0,NULL,0,0,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456074592459161600,2,1456074443980800041,1456074443980800044,1456074446497382402,'mia','Cyd',1,0,0,0,1,0,1,1,0,2,NULL,1,1,1,1,1767225687400,0,0,0,1,1,0,NULL);
INSERT INTO "seats" VALUES(1456074592459161600,3,1456074443980800041,1456074443980800044,1456074446497382401,'mia','Ben',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456074815596134400,0,1456074443980800041,1456074443980800044,1456074446497382400,'liarsdice','Ana',0,0,0,2,3,0,0,1,1,2,NULL,1,0,1,1,1767225698600,0,0,0,1,2,0,NULL);
INSERT INTO "seats" VALUES(1456074815596134400,1,1456074443980800041,1456074443980800044,1456074446497382401,'liarsdice','Ben',0,0,0,2,1,2,0,0,2,0,NULL,1,0,1,1,1767225698600,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456074815596134400,2,1456074443980800041,1456074443980800044,-1,'liarsdice','🤖 Pip',2,0,0,0,1,1,2,2,1,2,NULL,1,1,1,1,1767225698600,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456074862572339200,0,1456074443980800041,1456074443980800044,1456074446497382400,'yacht','Ana',0,88,0,0,12,15,7,9,10,12,NULL,1,0,1,1,1767225736400,0,0,0,0,0,0,88);
INSERT INTO "seats" VALUES(1456074862572339200,1,1456074443980800041,1456074443980800044,1456074446497382401,'yacht','Ben',0,153,0,0,11,10,6,18,10,10,NULL,1,1,1,1,1767225736400,0,0,0,1,1,0,153);
INSERT INTO "seats" VALUES(1456075021117030400,0,1456074443980800041,1456074443980800044,1456074446497382401,'pokerdice','Ben',0,5,0,0,1,0,0,2,1,1,41,1,0,1,1,1767225741200,0,0,0,0,0,1,NULL);
INSERT INTO "seats" VALUES(1456075021117030400,1,1456074443980800041,1456074443980800044,1456074446497382400,'pokerdice','Ana',0,20,1,0,1,0,0,0,3,1,170,1,1,1,1,1767225741200,0,0,0,0,1,1,NULL);
INSERT INTO "seats" VALUES(1456075063898931200,0,1456074443980800041,1456074443980800044,1456074446497382402,'yacht','Cyd',0,127,0,0,13,8,8,11,10,15,NULL,0,0,0,1,NULL,0,0,0,0,0,0,127);
INSERT INTO "seats" VALUES(1456075154495897605,0,1456074443980800041,1456075154495897600,1456074446497382400,'aces','Ana',2,0,0,0,0,0,0,0,1,1,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075154495897605,1,1456074443980800041,1456075154495897600,1456074446497382401,'aces','Ben',2,0,0,0,0,1,0,0,1,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075154495897605,2,1456074443980800041,1456075154495897600,1456074446497382402,'aces','Cyd',2,0,0,0,0,1,0,0,1,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075164562227200,0,1456074443980800041,1456075154495897601,1456074446497382400,'pokerdice','Ana',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075164562227200,1,1456074443980800041,1456075154495897601,1456074446497382401,'pokerdice','Ben',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075164562227200,2,1456074443980800041,1456075154495897601,1456074446497382402,'pokerdice','Cyd',0,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075174628556800,0,1456074443980800041,1456075154495897602,1456074446497382400,'mia','Ana',3,0,0,0,0,0,1,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075174628556800,1,1456074443980800041,1456075154495897602,1456074446497382401,'mia','Ben',3,0,0,0,1,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075174628556800,2,1456074443980800041,1456075154495897602,1456074446497382402,'mia','Cyd',3,0,0,0,0,1,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075184694886400,0,1456074443980800041,1456075154495897603,1456074446497382400,'liarsdice','Ana',5,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075184694886400,1,1456074443980800041,1456075154495897603,1456074446497382401,'liarsdice','Ben',5,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075184694886400,2,1456074443980800041,1456075154495897603,1456074446497382402,'liarsdice','Cyd',5,0,0,0,0,0,0,0,0,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075194761216000,0,1456074443980800041,1456075154495897604,1456074446497382400,'yacht','Ana',0,18,0,0,0,1,2,1,0,1,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075194761216000,1,1456074443980800041,1456075154495897604,1456074446497382401,'yacht','Ben',0,13,0,0,2,1,0,1,1,0,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1456075194761216000,2,1456074443980800041,1456075154495897604,1456074446497382402,'yacht','Cyd',0,22,0,0,1,0,0,1,1,2,NULL,0,0,1,1,NULL,0,0,0,0,0,0,NULL);
CREATE TABLE setups (
	channel_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	table_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	manners TEXT NOT NULL, called_at BIGINT, 
	CONSTRAINT pk_setups PRIMARY KEY (channel_id)
);
INSERT INTO "setups" VALUES(1456074443980800044,1456074443980800041,1456075141912985600,'liarsdice','{"dice":5,"ones":"wild","hints":true}','{"clock":45,"pace":"press"}',1767225767600);
INSERT INTO "setups" VALUES(1456075154495897600,1456074443980800041,1456075154495897605,'aces','{"mode":"evening","lives":2,"dice":3,"starter":"die"}','{"clock":0,"pace":"press"}',NULL);
INSERT INTO "setups" VALUES(1456075154495897601,1456074443980800041,1456075164562227200,'pokerdice','{"mode":"wins","rounds":3,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true}','{"clock":0,"pace":"press"}',NULL);
INSERT INTO "setups" VALUES(1456075154495897602,1456074443980800041,1456075174628556800,'mia','{"lives":3,"hints":true}','{"clock":0,"pace":"press"}',NULL);
INSERT INTO "setups" VALUES(1456075154495897603,1456074443980800041,1456075184694886400,'liarsdice','{"dice":5,"ones":"wild","hints":true}','{"clock":0,"pace":"press"}',NULL);
INSERT INTO "setups" VALUES(1456075154495897604,1456074443980800041,1456075194761216000,'yacht','{"hints":true}','{"clock":0,"pace":"press"}',NULL);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	open_channel_id BIGINT, 
	version INTEGER NOT NULL, 
	set_aside BOOLEAN NOT NULL, 
	game TEXT NOT NULL, 
	snapshot TEXT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_open_channel_id UNIQUE (open_channel_id)
);
INSERT INTO "tables" VALUES(1456075141912985600,1456074443980800041,1456074443980800044,7,0,'liarsdice','{"id":1456075141912985600,"guild":1456074443980800041,"channel":1456074443980800044,"game_key":"liarsdice","options":{"dice":5,"ones":"wild","hints":true},"manners":{"clock":45,"pace":"press"},"secret":"oGYZcO8/bfAUje1+ijSIjTlsqzuA0n9Y3xEaOz3yRa0=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana"},{"player":1456074446497382401,"name":"Ben"}],"last_press":1767225768800,"language":"de","queued":[],"left_out":[],"changes":1,"house_rules":{},"barred":[],"handled":[1456075149462732800,1456075151979315200],"salt":"","drawn":0,"state":null,"unrevealed":[],"rounds_called_off":0,"step":0,"thrown_at":0,"turn_number":0,"turn_begun":false,"waiting_since":0,"paused":null,"paused_by":null,"previous":null,"notices":[],"idle_tap":null,"ending":null,"results":[],"screen":{"message":1456075141912985601,"call":1456075146946150401},"unsaved":[]}');
INSERT INTO "tables" VALUES(1456075154495897605,1456074443980800041,1456075154495897600,13,0,'aces','{"id":1456075154495897605,"guild":1456074443980800041,"channel":1456075154495897600,"game_key":"aces","options":{"mode":"evening","lives":2,"dice":3,"starter":"die"},"manners":{"clock":0,"pace":"press"},"secret":"qQgCOJp4zcKUkqh190rG86ogL0rZiS/tdVmABbrEimo=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"faces":[1,0,0,1,3,2]},{"player":1456074446497382401,"name":"Ben","dealt_in":true,"faces":[0,2,1,0,2,1]},{"player":1456074446497382402,"name":"Cyd","dealt_in":true,"faces":[2,3,3,3,1,1]}],"last_press":1767225782600,"language":"de","queued":[],"left_out":[],"changes":0,"house_rules":{"aces":{"dice":3,"clock":30,"pace":"press"}},"barred":[],"handled":[1456075157012480000,1456075159529062400,1456075162045644800,1456075204827545600,1456075207344128000,1456075209860710400],"salt":"1456075154495897606","drawn":26,"state":{"round":1,"turn":0,"turns_played":3,"playing":[0,1,2],"scores":[{"lives":2},{"lives":2},{"lives":2}],"hidden":[],"verdict":null,"winners":null,"options":{"mode":"evening","lives":2,"dice":3,"starter":"die"},"dice":[3,1,2],"middle":3,"last_turns":[{"seat":1,"left":2,"right":0,"throws":[[2,5,3],[6]]},{"seat":2,"left":0,"right":1,"throws":[[4,3,3,2,2,1],[4,1,4],[6,3]]}],"starter_throws":[[{"round":1,"seat":0,"why":"starter","dice":[5]},{"round":1,"seat":1,"why":"starter","dice":[5]},{"round":1,"seat":2,"why":"starter","dice":[5]}],[{"round":1,"seat":0,"why":"starter","dice":[6]},{"round":1,"seat":1,"why":"starter","dice":[2]},{"round":1,"seat":2,"why":"starter","dice":[2]}]],"bequest":null},"unrevealed":[],"rounds_called_off":0,"step":7,"thrown_at":0,"turn_number":4,"turn_begun":false,"waiting_since":1767225782600,"paused":null,"paused_by":null,"previous":null,"notices":[],"idle_tap":null,"ending":null,"results":[],"screen":{"page":1,"message":1456075162045644801,"pinged_turn":4,"ping":1456075272775270400},"unsaved":[]}');
INSERT INTO "tables" VALUES(1456075164562227200,1456074443980800041,1456075154495897601,13,0,'pokerdice','{"id":1456075164562227200,"guild":1456074443980800041,"channel":1456075154495897601,"game_key":"pokerdice","options":{"mode":"wins","rounds":3,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true},"manners":{"clock":0,"pace":"press"},"secret":"noJr1vCokOpHynOOtIwU7FNnbaQ/npkZh42XL5pFHaE=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"faces":[0,1,3,0,1,0]},{"player":1456074446497382401,"name":"Ben","dealt_in":true,"faces":[2,1,1,0,0,1]},{"player":1456074446497382402,"name":"Cyd","dealt_in":true}],"last_press":1767225785000,"language":"de","queued":[],"left_out":[],"changes":0,"house_rules":{"aces":{"dice":3,"clock":30,"pace":"press"}},"barred":[],"handled":[1456075169595392000,1456075172111974400,1456075212377292800,1456075214893875200,1456075217410457600,1456075219927040000],"salt":"1456075164562227201","drawn":10,"state":{"round":1,"turn":1,"turns_played":1,"playing":[0,1,2],"scores":[{},{},{}],"hidden":[],"verdict":null,"winners":null,"dice":[1,6,2,1,3],"held":[1],"throws":1,"options":{"mode":"wins","rounds":3,"ranking":"standard","ties":"share","faces":"pips","points":[50,40,30,25,20,10,5,0],"hints":true},"starter":0,"hands":[{"seat":0,"dice":[5,3,3,2,3]}],"in_one_throw":[0],"roll_off":[]},"unrevealed":[],"rounds_called_off":0,"step":5,"thrown_at":0,"turn_number":2,"turn_begun":true,"waiting_since":1767225784400,"paused":null,"paused_by":null,"previous":null,"notices":[],"idle_tap":null,"ending":null,"results":[],"screen":{"page":1,"message":1456075172111974401,"has_reactions":true},"unsaved":[]}');
INSERT INTO "tables" VALUES(1456075174628556800,1456074443980800041,1456075154495897602,12,0,'mia','{"id":1456075174628556800,"guild":1456074443980800041,"channel":1456075154495897602,"game_key":"mia","options":{"lives":3,"hints":true},"manners":{"clock":0,"pace":"press"},"secret":"MFMX/u1nQLm9dCXcsD3gS/Ck8h4K3D6+9oIrVdRtROU=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"faces":[0,0,1,0,0,0]},{"player":1456074446497382401,"name":"Ben","dealt_in":true,"faces":[1,0,0,0,0,0]},{"player":1456074446497382402,"name":"Cyd","dealt_in":true,"faces":[0,1,0,0,0,0]}],"last_press":1767225787400,"language":"de","queued":[],"left_out":[],"changes":0,"house_rules":{"aces":{"dice":3,"clock":30,"pace":"press"}},"barred":[],"handled":[1456075179661721600,1456075182178304000,1456075222443622400,1456075224960204800,1456075227476787200,1456075229993369600],"salt":"1456075174628556801","drawn":7,"state":{"round":1,"turn":2,"turns_played":2,"playing":[0,1,2],"scores":[{"lives":3},{"lives":3},{"lives":3}],"hidden":[{"seat":-1,"dice":[4,6]},{"seat":2,"dice":[4,3]}],"verdict":null,"winners":null,"options":{"lives":3,"hints":true},"claims":[{"seat":0,"value":64},{"seat":1,"value":65,"passed":true}],"must_claim":true,"gave_up":false},"unrevealed":[{"round":1,"seat":0,"why":"turn","dice":[4,6]},{"round":1,"seat":2,"why":"turn","dice":[4,3]}],"rounds_called_off":0,"step":7,"thrown_at":1767225787400,"turn_number":3,"turn_begun":true,"waiting_since":1767225787400,"paused":null,"paused_by":null,"previous":null,"notices":[],"idle_tap":null,"ending":null,"results":[],"screen":{"page":1,"message":1456075182178304001},"unsaved":[]}');
INSERT INTO "tables" VALUES(1456075184694886400,1456074443980800041,1456075154495897603,11,0,'liarsdice','{"id":1456075184694886400,"guild":1456074443980800041,"channel":1456075154495897603,"game_key":"liarsdice","options":{"dice":5,"ones":"wild","hints":true},"manners":{"clock":0,"pace":"press"},"secret":"qDOzuE4PJ/n3qRC2tmg0gPyRuu+uF5v3WTQPbPbB+YE=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true},{"player":1456074446497382401,"name":"Ben","dealt_in":true},{"player":1456074446497382402,"name":"Cyd","dealt_in":true}],"last_press":1767225789200,"language":"de","queued":[],"left_out":[],"changes":0,"house_rules":{"aces":{"dice":3,"clock":30,"pace":"press"}},"barred":[],"handled":[1456075187211468800,1456075189728051200,1456075192244633600,1456075232509952000,1456075235026534400,1456075237543116800],"salt":"1456075184694886401","drawn":18,"state":{"round":1,"turn":0,"turns_played":3,"playing":[0,1,2],"scores":[{"lives":5},{"lives":5},{"lives":5}],"hidden":[{"seat":0,"dice":[5,4,5,6,4]},{"seat":1,"dice":[4,5,3,3,3]},{"seat":2,"dice":[1,2,3,4,2]}],"verdict":null,"winners":null,"options":{"dice":5,"ones":"wild","hints":true},"bids":[[0,[1,2]],[1,[1,3]],[2,[1,4]]]},"unrevealed":[{"round":1,"seat":0,"why":"starter","dice":[6]},{"round":1,"seat":1,"why":"starter","dice":[3]},{"round":1,"seat":2,"why":"starter","dice":[1]},{"round":1,"seat":0,"why":"turn","dice":[5,4,5,6,4]},{"round":1,"seat":1,"why":"turn","dice":[4,5,3,3,3]},{"round":1,"seat":2,"why":"turn","dice":[1,2,3,4,2]}],"rounds_called_off":0,"step":7,"thrown_at":0,"turn_number":4,"turn_begun":false,"waiting_since":1767225789200,"paused":null,"paused_by":null,"previous":null,"notices":[],"idle_tap":null,"ending":null,"results":[],"screen":{"page":1,"message":1456075192244633601},"unsaved":[]}');
INSERT INTO "tables" VALUES(1456075194761216000,1456074443980800041,1456075154495897604,19,0,'yacht','{"id":1456075194761216000,"guild":1456074443980800041,"channel":1456075154495897604,"game_key":"yacht","options":{"hints":true},"manners":{"clock":0,"pace":"press"},"secret":"DTh91FzjAelKJZmr9f2ZMB2PqU0Tq75Ioa5rlmgcNPk=","host":1456074446497382400,"seats":[{"player":1456074446497382400,"name":"Ana","dealt_in":true,"faces":[0,4,3,1,0,2]},{"player":1456074446497382401,"name":"Ben","dealt_in":true,"faces":[2,3,0,4,1,0]},{"player":1456074446497382402,"name":"Cyd","dealt_in":true,"faces":[1,0,0,1,1,2]}],"last_press":1767225795200,"language":"de","queued":[],"left_out":[],"changes":0,"house_rules":{"aces":{"dice":3,"clock":30,"pace":"press"}},"barred":[],"handled":[1456075247609446400,1456075250126028800,1456075252642611200,1456075255159193600,1456075257675776000,1456075260192358400],"salt":"1456075194761216001","drawn":25,"state":{"round":2,"turn":1,"turns_played":4,"playing":[0,1,2],"scores":[{"points":33},{"points":13},{"points":22}],"hidden":[],"verdict":null,"winners":null,"dice":[4,2,2,4,4],"held":[2],"throws":1,"options":{"hints":true},"sheets":[{"boxes":[null,null,null,null,null,null,15,null,null,null,null,null,18],"jokers":0},{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,13],"jokers":0},{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,22],"jokers":0}],"last":{"seat":0,"box":"three_of_a_kind","dice":[2,3,2,6,2],"gain":15}},"unrevealed":[],"rounds_called_off":0,"step":14,"thrown_at":0,"turn_number":5,"turn_begun":true,"waiting_since":1767225794600,"paused":null,"paused_by":null,"previous":{"round":1,"turn":2,"turns_played":3,"playing":[0,1,2],"scores":[{"points":18},{"points":13},{"points":22}],"hidden":[],"verdict":{"winners":[],"losers":[],"called_off":false},"winners":null,"dice":[],"held":[],"throws":0,"options":{"hints":true},"sheets":[{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,18],"jokers":0},{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,13],"jokers":0},{"boxes":[null,null,null,null,null,null,null,null,null,null,null,null,22],"jokers":0}],"last":{"seat":2,"box":"chance","dice":[5,1,4,6,6],"gain":22}},"notices":[],"idle_tap":null,"ending":null,"results":[],"screen":{"page":1,"message":1456075202310963201,"has_reactions":true,"is_lit":true},"unsaved":[]}');
CREATE TABLE tallies (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	until BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	player_id BIGINT NOT NULL, 
	results INTEGER DEFAULT '0' NOT NULL, 
	stars INTEGER DEFAULT '0' NOT NULL, 
	matches INTEGER DEFAULT '0' NOT NULL, 
	wins INTEGER DEFAULT '0' NOT NULL, 
	round_wins INTEGER DEFAULT '0' NOT NULL, 
	lives_lost INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (guild_id, channel_id, until, game, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'',-1,1,0,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'',1456074446497382400,5,2,5,0,0,4);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'',1456074446497382401,4,3,4,2,0,2);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'',1456074446497382402,3,3,3,2,1,1);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'aces',1456074446497382400,1,1,1,0,0,1);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'aces',1456074446497382401,1,2,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'aces',1456074446497382402,1,0,1,0,0,1);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'liarsdice',-1,1,0,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'liarsdice',1456074446497382400,1,1,1,0,0,2);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'liarsdice',1456074446497382401,1,0,1,0,0,2);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'mia',1456074446497382400,1,0,1,0,0,1);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'mia',1456074446497382402,1,1,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'pokerdice',1456074446497382400,1,0,1,0,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'pokerdice',1456074446497382401,1,0,1,0,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'pokerdice',1456074446497382402,1,2,1,1,1,0);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'yacht',1456074446497382400,1,0,1,0,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,0,4611686018427387904,'yacht',1456074446497382401,1,1,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'',-1,1,0,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'',1456074446497382400,5,2,5,0,0,4);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'',1456074446497382401,4,3,4,2,0,2);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'',1456074446497382402,3,3,3,2,1,1);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'aces',1456074446497382400,1,1,1,0,0,1);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'aces',1456074446497382401,1,2,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'aces',1456074446497382402,1,0,1,0,0,1);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'liarsdice',-1,1,0,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'liarsdice',1456074446497382400,1,1,1,0,0,2);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'liarsdice',1456074446497382401,1,0,1,0,0,2);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'mia',1456074446497382400,1,0,1,0,0,1);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'mia',1456074446497382402,1,1,1,1,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'pokerdice',1456074446497382400,1,0,1,0,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'pokerdice',1456074446497382401,1,0,1,0,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'pokerdice',1456074446497382402,1,2,1,1,1,0);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'yacht',1456074446497382400,1,0,1,0,0,0);
INSERT INTO "tallies" VALUES(1456074443980800041,1456074443980800044,4611686018427387904,'yacht',1456074446497382401,1,1,1,1,0,0);
CREATE INDEX ix_matches_channel ON matches (channel_id, ended_at);
CREATE UNIQUE INDEX ix_matches_number ON matches (guild_id, number);
CREATE INDEX ix_players_player ON players (player_id);
CREATE INDEX ix_queued_player ON queued (player_id);
CREATE INDEX ix_setups_guild ON setups (guild_id, table_id);
CREATE INDEX ix_seats_standings ON seats (guild_id, player_id, ended_at, match_id, seat, voided, ahead_of, wins, matches, survived, best_hand, ranked, stars);
CREATE INDEX ix_matches_ended ON matches (guild_id, ended_at, id);
CREATE INDEX ix_matches_evening ON matches (guild_id, evening_began_at, channel_id, ended_at);
CREATE INDEX ix_seats_sheets ON seats (guild_id, player_id, full_sheet) WHERE full_sheet IS NOT NULL;
COMMIT;
