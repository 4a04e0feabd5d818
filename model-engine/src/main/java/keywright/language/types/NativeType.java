package keywright.language.types;

import java.util.Locale;
import java.util.OptionalInt;

/** The types that hold no other type. {@code varchar} is another name for {@link #TEXT}. */
public enum NativeType implements CqlType {
    ASCII,
    BIGINT,
    BLOB,
    BOOLEAN,
    COUNTER,
    DATE,
    DECIMAL,
    DOUBLE,
    DURATION,
    FLOAT,
    INET,
    INT,
    SMALLINT,
    TEXT,
    TIME,
    TIMESTAMP,
    TIMEUUID,
    TINYINT,
    UUID,
    VARINT;

    /** Whether arithmetic works on it. */
    public boolean isNumber() {
        return switch (this) {
            case TINYINT, SMALLINT, INT, BIGINT, COUNTER, VARINT, FLOAT, DOUBLE, DECIMAL -> true;
            default -> false;
        };
    }

    /** Whether it is a number that need not be whole. */
    public boolean isFractional() {
        return this == FLOAT || this == DOUBLE || this == DECIMAL;
    }

    public boolean isString() {
        return this == ASCII || this == TEXT;
    }

    /** Tinyint, smallint, date and time have one length too, but an SSTable writes it all the same. */
    @Override
    public OptionalInt fixedLength() {
        return switch (this) {
            case BOOLEAN -> OptionalInt.of(1);
            case INT, FLOAT -> OptionalInt.of(4);
            case BIGINT, DOUBLE, TIMESTAMP -> OptionalInt.of(8);
            case UUID, TIMEUUID -> OptionalInt.of(16);
            default -> OptionalInt.empty();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
