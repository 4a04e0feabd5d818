/*
 * One statement of CQL, as Cassandra 5.0 accepts it.
 *
 * The grammar is a little looser than the language where that gives a better message: one `term` serves values and
 * selectors, for instance, and the tree builders refuse a column where a value belongs.
 *
 * The lexer knows no keyword. It reads each as a WORD, and keywright.language.cql.Scanner retypes those that are listed under
 * `tokens`, in any letter case. That keeps the automaton small and start-up quick.
 */
grammar Cql;

tokens {
    // Reserved: these are names only in double quotes.
    ADD, ALLOW, ALTER, AND, APPLY, ASC, AUTHORIZE, BATCH, BEGIN, BY, COLUMNFAMILY, CREATE, DELETE, DESC, DESCRIBE, DROP,
    ENTRIES, EXECUTE, FALSE, FROM, FULL, GRANT, IF, IN, INDEX, INFINITY, INSERT, INTO, IS, KEYSPACE, LIMIT,
    MATERIALIZED, MODIFY, NAN, NORECURSIVE, NOT, NULL, OF, ON, OR, ORDER, PRIMARY, RENAME, REVOKE, SCHEMA, SELECT, SET,
    TABLE, TO, TOKEN, TRUE, TRUNCATE, UNLOGGED, UPDATE, USE, USING, VIEW, WHERE, WITH,
    // Unreserved: the rule `unreserved` lists them again.
    ACCESS, AGGREGATE, AGGREGATES, ALL, ANN, AS, CALLED, CAST, CIDRS, CLUSTER, CLUSTERING, COLUMNFAMILIES, COMPACT,
    CONTAINS, COPY, COUNTER, CUSTOM, DATACENTERS, DEFAULT, DISTINCT, EXISTS, EXPR, FILTERING, FINALFUNC, FROZEN,
    FUNCTION, FUNCTIONS, GROUP, HASHED, IDENTITY, INITCOND, INPUT, INTERNALS, JSON, KEY, KEYS, KEYSPACES, LANGUAGE,
    LIKE, LIST, LOGIN, MAP, MASKED, MBEAN, MBEANS, NOSUPERUSER, ONLY, OPTIONS, PARTITION, PASSWORD, PER, PERMISSION,
    PERMISSIONS, REPLACE, RETURNS, ROLE, ROLES, SELECT_MASKED, SFUNC, STATIC, STDIN, STDOUT, STORAGE, STYPE, SUPERUSER,
    TABLES, TIMESTAMP, TRIGGER, TTL, TUPLE, TYPE, TYPES, UNMASK, UNSET, USER, USERS, VALUES, VECTOR
}

// Entry points

wholeStatement : statement EOF ;
wholeType      : type EOF ;
wholeRelations : relations EOF ;
wholeKey       : ('(' keyDesign ')' | keyDesign) EOF ;

statement
    : select | modification | batch | truncate | use | schemaChange | describe | accessControl | copy ;

use      : USE keyspaceName ;
truncate : TRUNCATE tableWord? tableName ;

// Reads

select
    : SELECT projection FROM tableName (WHERE relations)? groupBy? orderBy?
      (PER PARTITION LIMIT perPartition=amount)? (LIMIT total=amount)? (ALLOW FILTERING)?
    ;

projection : JSON? DISTINCT? selectors ;
selectors  : '*' | selector (',' selector)* ;
selector   : term (AS name)? ;
groupBy    : GROUP BY term (',' term)* ;
orderBy    : ORDER BY ordering (',' ordering)* ;
ordering   : columnName (ANN OF term)? direction? ;
direction  : ASC | DESC ;
amount     : INTEGER | marker ;

relations : relation (AND relation)* ;

relation
    : columnName (test | LIKE term)                 # columnRelation
    | columnName IS NOT NULL                        # notNullRelation
    | columnName '[' key=term ']' comparison value=term # entryRelation
    | TOKEN columnList comparison term              # tokenRelation
    | columnList (comparison term | IN candidates)  # tupleRelation
    | EXPR '(' indexName ',' term ')'               # indexRelation
    | '(' relation ')'                              # nestedRelation
    ;

test       : comparison term | IN candidates | CONTAINS KEY? term ;
comparison : '=' | '!=' | '<' | '<=' | '>' | '>=' ;
candidates : marker | '(' terms? ')' ;
columnList : '(' columnName (',' columnName)* ')' ;

// Writes

modification : insert | update | delete ;

insert
    : INSERT INTO tableName (columnList VALUES '(' terms ')' | JSON (STRING | marker) (DEFAULT (NULL | UNSET))?)
      ifNotExists? using?
    ;

update : UPDATE tableName using? SET assignment (',' assignment)* WHERE relations precondition? ;
delete : DELETE (target (',' target)*)? FROM tableName (USING TIMESTAMP amount)? WHERE relations precondition? ;
batch  : BEGIN (UNLOGGED | COUNTER)? BATCH using? (modification ';'?)* APPLY BATCH ;

using        : USING usingItem (AND usingItem)* ;
usingItem    : (TTL | TIMESTAMP) amount ;
// The number is for `c = c -1`, where the sign belongs to the number and leaves no operator.
assignment   : target ('=' term INTEGER? | '+=' term | '-=' term) ;
target       : columnName ('[' term ']' | '.' fieldName)? ;
precondition : ifExists | IF condition (AND condition)* ;
condition    : target test ;

// Terms. A term is a flat chain; its builder gives the operators their precedence.

terms    : term (',' term)* ;
term     : operand (operators+=('+' | '-' | '*' | '/' | '%') operand)* ;
operand  : '-' operand | primary accessor* ;
accessor : '.' fieldName | '[' (key=term | from=term '..' to=term? | '..' to=term) ']' ;

primary
    : constant                                      # constantPrimary
    | marker                                        # markerPrimary
    | NULL                                          # nullPrimary
    | '[' terms? ']'                                # listPrimary
    | '{' (entry (',' entry)*)? '}'                 # bracesPrimary
    | '(' type ')' ('-' (NAN | INFINITY) | primary) # hintPrimary
    | '(' terms ')'                                 # tuplePrimary
    | CAST '(' term AS type ')'                     # castPrimary
    | functionName '(' ('*' | terms)? ')'           # callPrimary
    | columnName                                    # columnPrimary
    ;

entry    : key=term (':' value=term)? ;
constant : STRING | INTEGER | FLOAT | UUID | BLOB | DURATION | TRUE | FALSE | NAN | INFINITY ;
marker   : '?' | ':' name ;

// Types

type
    : (LIST | SET | FROZEN) '<' type '>'
    | MAP '<' type ',' type '>'
    | TUPLE '<' type (',' type)* '>'
    | VECTOR '<' type ',' INTEGER '>'
    | typeName
    | STRING
    ;

// Schema changes

schemaChange
    : CREATE KEYSPACE ifNotExists? name WITH properties                                     # createKeyspace
    | ALTER KEYSPACE ifExists? keyspaceName WITH properties                                 # alterKeyspace
    | DROP KEYSPACE ifExists? keyspaceName                                                  # dropKeyspace
    | CREATE tableWord ifNotExists? newName '(' tableItem (',' tableItem?)* ')' tableProperties? # createTable
    | ALTER tableWord ifExists? tableName tableAlteration                                   # alterTable
    | DROP tableWord ifExists? tableName                                                    # dropTable
    | CREATE TYPE ifNotExists? newName '(' typedName (',' typedName?)* ')'                  # createType
    | ALTER TYPE ifExists? typeName typeAlteration                                          # alterType
    | DROP TYPE ifExists? typeName                                                          # dropType
    | CREATE CUSTOM? INDEX ifNotExists? name? ON tableName '(' (indexed (',' indexed)*)? ')'
      (USING STRING)? (WITH properties)?                                                    # createIndex
    | DROP INDEX ifExists? indexName                                                        # dropIndex
    | CREATE MATERIALIZED VIEW ifNotExists? newName AS SELECT selectors FROM tableName
      (WHERE relations)? primaryKey tableProperties?                                        # createView
    | ALTER MATERIALIZED VIEW ifExists? tableName WITH properties                           # alterView
    | DROP MATERIALIZED VIEW ifExists? tableName                                            # dropView
    | CREATE (OR REPLACE)? FUNCTION ifNotExists? newName '(' (typedName (',' typedName)*)? ')'
      (CALLED | RETURNS NULL) ON NULL INPUT RETURNS type LANGUAGE name AS STRING            # createFunction
    | CREATE (OR REPLACE)? AGGREGATE ifNotExists? newName signature SFUNC stateFunction=name STYPE type
      (FINALFUNC finalFunction=name)? (INITCOND term)?                                      # createAggregate
    | DROP (FUNCTION | AGGREGATE) ifExists? functionName signature?                         # dropRoutine
    | CREATE TRIGGER ifNotExists? name ON tableName USING STRING                            # createTrigger
    | DROP TRIGGER ifExists? name ON tableName                                              # dropTrigger
    ;

tableItem        : columnDefinition (PRIMARY KEY)? | primaryKey ;
columnDefinition : name type STATIC? masking? ;
masking          : MASKED WITH (DEFAULT | functionName '(' terms? ')') ;
primaryKey       : PRIMARY KEY '(' (columnName | columnList) (',' clustering+=columnName)* ')' ;
tableProperties  : WITH tableProperty (AND tableProperty)* ;
tableProperty    : property | COMPACT STORAGE | CLUSTERING ORDER BY '(' clusteringOrder (',' clusteringOrder)* ')' ;
clusteringOrder  : columnName direction ;
properties       : property (AND property)* ;
property         : optionName '=' (constant | name | '{' (propertyEntry (',' propertyEntry)*)? '}') ;
propertyEntry    : key=constant ':' value=constant ;
typedName        : name type ;
signature        : '(' (type (',' type)*)? ')' ;
indexed          : columnName | part=(KEYS | VALUES | ENTRIES | FULL) '(' columnName ')' ;
renaming         : columnName TO name ;

tableAlteration
    : ADD ifNotExists? (columnDefinition | '(' columnDefinition (',' columnDefinition)* ')') # addColumns
    | DROP COMPACT STORAGE                                                                  # dropCompactStorage
    | DROP ifExists? (columnName | columnList) (USING TIMESTAMP INTEGER)?                   # dropColumns
    | RENAME ifExists? renaming (AND renaming)*                                             # renameColumns
    | ALTER columnName TYPE type                                                            # retypeColumn
    | ALTER ifExists? columnName (masking | DROP MASKED)                                    # remaskColumn
    | WITH properties                                                                       # setOptions
    ;

typeAlteration : ADD ifNotExists? typedName | RENAME ifExists? renaming (AND renaming)* | ALTER fieldName TYPE type ;

ifExists    : IF EXISTS ;
ifNotExists : IF NOT EXISTS ;
tableWord   : TABLE | COLUMNFAMILY ;

// DESCRIBE

describe : (DESCRIBE | DESC) described (WITH INTERNALS)? ;

described
    : listing=(CLUSTER | KEYSPACES | TABLES | COLUMNFAMILIES | TYPES | FUNCTIONS | AGGREGATES)
    | FULL? kind=SCHEMA
    | ONLY? kind=KEYSPACE keyspaceName?
    | kind=(TABLE | COLUMNFAMILY) tableName
    | kind=INDEX indexName
    | MATERIALIZED kind=VIEW tableName
    | kind=TYPE typeName
    | kind=(FUNCTION | AGGREGATE) functionName
    | tableName
    ;

// Roles and permissions

accessControl
    : (CREATE ROLE ifNotExists? | ALTER ROLE ifExists?) roleName (WITH roleOption (AND roleOption)*)?
    | (CREATE USER ifNotExists? | ALTER USER ifExists?) roleName (WITH HASHED? PASSWORD secret)?
      (SUPERUSER | NOSUPERUSER)?
    | DROP (ROLE | USER | IDENTITY) ifExists? roleName
    | ADD IDENTITY ifNotExists? roleName TO ROLE roleName
    | GRANT (permissions ON resource | roleName) TO roleName
    | REVOKE (permissions ON resource | roleName) FROM roleName
    | LIST (USERS | (ROLES | permissions (ON resource)?) (OF roleName)? NORECURSIVE?)
    ;

roleOption
    : HASHED? PASSWORD '=' secret
    | (LOGIN | SUPERUSER) '=' (TRUE | FALSE)
    | OPTIONS '=' '{' (propertyEntry (',' propertyEntry)*)? '}'
    | ACCESS TO (ALL DATACENTERS | DATACENTERS strings)
    | ACCESS FROM (ALL CIDRS | CIDRS strings)
    ;

permissions : ALL PERMISSIONS? | permission PERMISSION? (',' permission PERMISSION?)* ;
permission  : CREATE | ALTER | DROP | SELECT | MODIFY | AUTHORIZE | DESCRIBE | EXECUTE | UNMASK | SELECT_MASKED ;

resource
    : ALL (KEYSPACES | ROLES | MBEANS | TABLES IN KEYSPACE keyspaceName | FUNCTIONS (IN KEYSPACE keyspaceName)?)
    | KEYSPACE keyspaceName
    | ROLE roleName
    | FUNCTION functionName signature
    | (MBEAN | MBEANS) STRING
    | tableWord? tableName
    ;

roleName : name | STRING ;
secret   : STRING ;
strings  : '{' STRING (',' STRING)* '}' ;

// The one command of cqlsh that has a grammar. The others are a word and the rest of its line.

copy       : COPY tableName columnList? (FROM (STRING | STDIN) | TO (STRING | STDOUT)) (WITH copyOption (AND copyOption)*)? ;
copyOption : (name | NULL) '=' (constant | name) ;

// A key to try, as the command line takes it

keyDesign : ('(' partition+=primary (',' partition+=primary)* ')' | partition+=primary) (',' keyPart)* ;
keyPart   : primary direction? ;

// Names. Completion tells by these rules what kind of thing belongs at the caret.

keyspaceName : name ;
tableName    : (keyspaceName '.')? name ;
indexName    : (keyspaceName '.')? name ;
typeName     : (keyspaceName '.')? name ;
newName      : (keyspaceName '.')? name ;
functionName : (keyspaceName '.')? (name | TOKEN) ;
columnName   : name ;
fieldName    : name ;
optionName   : name ;

name : WORD | QUOTED_NAME | unreserved ;

unreserved
    : ACCESS | AGGREGATE | AGGREGATES | ALL | ANN | AS | CALLED | CAST | CIDRS | CLUSTER | CLUSTERING | COLUMNFAMILIES
    | COMPACT | CONTAINS | COPY | COUNTER | CUSTOM | DATACENTERS | DEFAULT | DISTINCT | EXISTS | EXPR | FILTERING
    | FINALFUNC | FROZEN | FUNCTION | FUNCTIONS | GROUP | HASHED | IDENTITY | INITCOND | INPUT | INTERNALS | JSON | KEY
    | KEYS | KEYSPACES | LANGUAGE | LIKE | LIST | LOGIN | MAP | MASKED | MBEAN | MBEANS | NOSUPERUSER | ONLY | OPTIONS
    | PARTITION | PASSWORD | PER | PERMISSION | PERMISSIONS | REPLACE | RETURNS | ROLE | ROLES | SELECT_MASKED | SFUNC
    | STATIC | STDIN | STDOUT | STORAGE | STYPE | SUPERUSER | TABLES | TIMESTAMP | TRIGGER | TTL | TUPLE | TYPE | TYPES
    | UNMASK | UNSET | USER | USERS | VALUES | VECTOR
    ;

// Tokens. A minus sign right before a number belongs to it, so `a -1` is no subtraction, as in Cassandra.

STRING      : '\'' (~'\'' | '\'\'')* '\'' | '$$' DOLLAR_TEXT '$$' ;
QUOTED_NAME : '"' (~'"' | '""')+ '"' ;
UUID        : HEX4 HEX4 '-' HEX4 '-' HEX4 '-' HEX4 '-' HEX4 HEX4 HEX4 ;
BLOB        : '0' [xX] HEX* ;
INTEGER     : '-'? DIGITS ;
FLOAT       : '-'? DIGITS ('.' [0-9]*)? ([eE] [+-]? DIGITS)? ;
DURATION    : '-'? ((DIGITS UNIT)+ | 'P' ISO_PERIOD) ;
WORD        : [a-zA-Z] [a-zA-Z0-9_]* ;

OPEN_PAREN    : '(' ;
CLOSE_PAREN   : ')' ;
OPEN_BRACKET  : '[' ;
CLOSE_BRACKET : ']' ;
OPEN_BRACE    : '{' ;
CLOSE_BRACE   : '}' ;
COMMA         : ',' ;
SEMICOLON     : ';' ;
COLON         : ':' ;
DOT           : '.' ;
RANGE         : '..' ;
QUESTION_MARK : '?' ;
EQ            : '=' ;
NEQ           : '!=' ;
LT            : '<' ;
LTE           : '<=' ;
GT            : '>' ;
GTE           : '>=' ;
PLUS          : '+' ;
MINUS         : '-' ;
STAR          : '*' ;
SLASH         : '/' ;
PERCENT       : '%' ;
PLUS_EQ       : '+=' ;
MINUS_EQ      : '-=' ;

COMMENT : (('--' | '//') ~[\r\n]* | '/*' COMMENT_TEXT '*'+ '/') -> channel(HIDDEN) ;
SPACE   : [ \t\r\n\uFEFF]+ -> skip ;

// Whatever the text is, it has tokens. No rule of the parser takes these.
EMPTY_NAME       : '""' ;
UNCLOSED_STRING  : '\'' (~'\'' | '\'\'')* | '$$' DOLLAR_TEXT '$'? ;
UNCLOSED_NAME    : '"' (~["\r\n] | '""')* ;
UNCLOSED_COMMENT : '/*' COMMENT_TEXT '*'* ;
STRAY            : . ;

fragment DIGITS       : [0-9]+ ;
fragment TWO_DIGITS   : [0-9] [0-9] ;
fragment HEX          : [0-9a-fA-F] ;
fragment HEX4         : HEX HEX HEX HEX ;
fragment DOLLAR_TEXT  : (~'$' | '$' ~'$')* ;
fragment COMMENT_TEXT : (~'*' | '*'+ ~[*/])* ;
fragment UNIT         : [yYwWdDhHmMsS] | [mM] [oO] | [mMuU\u00B5nN] [sS] ;

fragment ISO_PERIOD
    : (DIGITS [YMD])+ ('T' (DIGITS [HMS])*)?
    | 'T' (DIGITS [HMS])+
    | DIGITS 'W'
    | TWO_DIGITS TWO_DIGITS '-' TWO_DIGITS '-' TWO_DIGITS 'T' TWO_DIGITS ':' TWO_DIGITS ':' TWO_DIGITS
    ;
