package keywright.data.model;

import static java.util.Objects.requireNonNullElse;

import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/**
 * How one column's values are made.
 *
 * @param dependsOn an earlier column, each of whose values has its own values of this one, as a tenant has its users;
 *     the distribution then applies within each of them
 * @param nullShare the share of records, from 0 to 1, that have no value
 * @param size the average bytes of a text or blob, in a collection too; null for a short label
 * @param length the average number of elements of a collection; null for 3
 */
public record Recipe(
        Identifier name,
        CqlType type,
        Distribution distribution,
        @Nullable Identifier dependsOn,
        double nullShare,
        @Nullable Integer size,
        @Nullable Integer length) {
    private static final int LARGEST_SIZE = 1_000_000;
    private static final int LARGEST_VALUE = 10_000_000;
    private static final int LONGEST_COLLECTION = 100_000;

    public Recipe {
        if (requireNonNullElse(name, new Identifier("")).text().isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "Each column of a generator needs a name.", "");
        }
        type = requireNonNullElse(type, NativeType.TEXT);
        distribution = requireNonNullElse(distribution, new Distribution.Sequence(1));
        if (!(nullShare >= 0 && nullShare <= 1)) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "The share of nulls in " + name + " must lie between 0 and 1 (100%).", "");
        }
        if (size != null && (size < 1 || size > LARGEST_SIZE)) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "The size of " + name + " must lie between 1 and 1,000,000 bytes.", "");
        }
        if (length != null && (length < 1 || length > LONGEST_COLLECTION)) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "The length of " + name + " must lie between 1 and 100,000 elements.", "");
        }
        if (size != null && length != null && (long) size * length > LARGEST_VALUE) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The size of " + name + " times its length must not pass 10,000,000 bytes.",
                    "");
        }
    }

    public static Recipe of(Identifier name, CqlType type, Distribution distribution) {
        return new Recipe(name, type, distribution, null, 0, null, null);
    }

    public Recipe withDistribution(Distribution drawn) {
        return new Recipe(name, type, drawn, dependsOn, nullShare, size, length);
    }

    public Recipe dependingOn(@Nullable Identifier parent) {
        return new Recipe(name, type, distribution, parent, nullShare, size, length);
    }

    public Recipe withNullShare(double share) {
        return new Recipe(name, type, distribution, dependsOn, share, size, length);
    }

    public Recipe withSize(@Nullable Integer bytes) {
        return new Recipe(name, type, distribution, dependsOn, nullShare, bytes, length);
    }
}
