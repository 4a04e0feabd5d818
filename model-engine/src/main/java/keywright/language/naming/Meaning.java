package keywright.language.naming;

import java.util.regex.Pattern;

/** What a word in a name may stand for, with the words that do. */
@SuppressWarnings("ImmutableEnumChecker") // A Pattern cannot be changed.
public enum Meaning {
    /** What tells rows apart. */
    IDENTIFIER("id|uuid|guid|key|no|nr|num|number|seq|sequence|offset|version"),
    /** An id that is made up, and says nothing of what it stands for. */
    OPAQUE_ID("id|uuid|guid"),
    /** The id of a thing, as the end of {@code user_id} or {@code userid}. */
    ID(".*id"),
    /** What keeps happening, as opposed to a thing that exists. */
    EVENT(
            ".*(event|message|msg|histor|activit|comment|notification|timeline|audit|reading|metric|transaction).*"
                    + "|(log|post|tweet|feed|click|view|visit|order|payment|run|trace|span|change|update|alert|sample|entry|entrie|mail|inbox|chat|request)s?(id)?"),
    INSTANT("at|ts|time|timestamp|millis|micros"),
    /** A time that may be written as a count since 1970. */
    EPOCH_TIME("at|ts|time|timestamp|epoch|date"),
    /** A group of rows of no stated width. */
    BUCKET("bucket|timebucket|partition|period|window|epoch|segment|slot"),
    /** Beside a word for a bucket, it says that the bucket is one of time. */
    TIME("time|timebucket"),
    SHARD("shard"),
    BIRTH("birth|birthday|birthdate|born|dob"),
    /** A date that describes something, and says nothing of when it is written. */
    DESCRIPTIVE_DATE(".*(birth|expir|due|release|valid).*"),
    /** What is written for minutes or days, and then no more. */
    SHORT_LIVED(
            "order|session|trace|span|request|correlation|transaction|tx|txn|payment|invoice|shipment|cart|ticket|trip|ride|run"),
    /** What keeps happening, and is recorded each time. */
    OCCURRENCE(
            "event|log|history|audit|message|reading|measurement|metric|sample|activity|notification|journal|click|visit"),
    /** What arrives without anyone's writing it, and without end. */
    STREAM(
            ".*(event|message|histor|activit|notification|timeline|audit|reading|metric|measurement|location|position).*|(log|feed|click|view|visit|action|inbox|sample)s?"),
    /** The records that a tool keeps of the schema's own changes. */
    MIGRATION("schema|migrations?|changelog"),
    /** A table that is filled for a while, and then emptied or dropped. */
    TEMPORARY("tmp|temp|temporary|staging"),
    /** Beside a time, it says that this is when the thing came to be. */
    CREATION("created?|creation|added|inserted|registered|joined|posted|placed|sent|received|start|started|occurred"),
    /** What a user may be to something else. */
    USER_ROLE(
            "author|owner|creator|sender|recipient|receiver|member|follower|followee|followed|friend|assignee|buyer|seller"),
    TENANT("tenant|org|organization|organisation|account|customer|company|workspace"),
    PERSON("user|username|author|actor|member|sender|email"),
    MACHINE("sensor|device|host|node|machine|station|meter|vehicle"),
    COUNTRY("country"),
    STATUS("status|level|severity"),
    /** One of a few values. */
    CATEGORY(
            "type|kind|category|action|service|region|currency|language|method|tags?|status|level|severity|state|shard|bucket"),
    PROSE("message|body|content|description|comment|text|details|payload|notes|data"),
    QUEUE(".*(queue|outbox|backlog|pending|spool).*"),
    /** A queue, or a list that a person keeps. */
    WORK("jobs?|tasks?|work|inbox|mailbox|retry|retries");

    private final Pattern words;

    Meaning(String words) {
        this.words = Pattern.compile(words);
    }

    boolean includes(String word) {
        return words.matcher(word).matches();
    }
}
