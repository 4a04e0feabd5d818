package keywright.data.model;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/** How many replicas must answer, by Cassandra's own names. */
public enum Consistency {
    LOCAL_ONE,
    LOCAL_QUORUM,
    ONE,
    TWO,
    THREE,
    QUORUM,
    EACH_QUORUM,
    ALL,
    ANY,
    LOCAL_SERIAL,
    SERIAL;

    /** A read at such a level runs Paxos, which writes its ballot and finishes any transaction that it finds undone. */
    public boolean isSerial() {
        return this == SERIAL || this == LOCAL_SERIAL;
    }

    @JsonValue
    @Override
    public String toString() {
        return name();
    }

    /** Reads a level's name in any letter case. */
    @JsonCreator
    public static Consistency parse(String text) {
        return Stream.of(values())
                .filter(level -> level.name().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "'" + text + "' is no consistency level.",
                        "Use one of "
                                + Stream.of(values()).map(Consistency::name).collect(joining(", ")) + "."));
    }
}
