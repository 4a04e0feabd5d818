package keywright.language.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/** Checks a table's compression option, and completes it as a server does. */
final class Compression {
    private static final String PACKAGE = "org.apache.cassandra.io.compress.";
    private static final String CLASS = "class";
    private static final String ENABLED = "enabled";
    private static final String CHUNK_LENGTH = "chunk_length_in_kb";
    private static final String LEAST_RATIO = "min_compress_ratio";
    private static final String LZ4_TYPE = "lz4_compressor_type";
    private static final String ZSTD_LEVEL = "compression_level";
    private static final Map<String, List<String>> OWN_OPTIONS = Map.of(
            "LZ4Compressor", List.of(LZ4_TYPE, "lz4_high_compressor_level"),
            "ZstdCompressor", List.of(ZSTD_LEVEL),
            "SnappyCompressor", List.of(),
            "DeflateCompressor", List.of(),
            "NoopCompressor", List.of());

    static final Map<String, String> USUAL = Map.of(CLASS, "LZ4Compressor");

    private Compression() {}

    static SortedMap<String, String> stored(Map<String, String> written) {
        SortedMap<String, String> stored = new TreeMap<>(written);
        String enabled = stored.remove(ENABLED);
        if (written.isEmpty() || (enabled != null && !Boolean.parseBoolean(enabled))) {
            if (!stored.isEmpty()) {
                throw new Refusal(
                        ErrorCode.INVALID_OPTION,
                        "Compression that is turned off takes no other option.",
                        "Keep only 'enabled'.");
            }
            return new TreeMap<>(Map.of(ENABLED, "false"));
        }
        String compressor = ClassOption.take(stored, "compression", PACKAGE, OWN_OPTIONS.keySet());
        List<String> known = new ArrayList<>(List.of(CHUNK_LENGTH, LEAST_RATIO));
        known.addAll(OWN_OPTIONS.getOrDefault(compressor, List.of()));
        stored.putIfAbsent(CHUNK_LENGTH, "16");
        stored.replaceAll((name, text) -> {
            OptionText value = OptionText.ofEntry(name, text);
            if (!known.contains(name)) {
                throw value.unknown(compressor, known);
            }
            return checked(value);
        });
        stored.remove(LEAST_RATIO, "0.0");
        stored.put(CLASS, PACKAGE + compressor);
        return stored;
    }

    private static String checked(OptionText value) {
        switch (value.name()) {
            case CHUNK_LENGTH -> {
                int length = value.integer(1, Integer.MAX_VALUE / 1024);
                value.require(Integer.bitCount(length) == 1, "a power of 2");
                return String.valueOf(length);
            }
            case LEAST_RATIO -> {
                value.require(value.number() == 0 || value.number() >= 1, "0, or at least 1");
                return String.valueOf(value.number());
            }
            case LZ4_TYPE -> value.requireExactly("fast", "high");
            case ZSTD_LEVEL -> value.integer(-131_072, 22);
            default -> value.integer(1, 17);
        }
        return value.text();
    }
}
