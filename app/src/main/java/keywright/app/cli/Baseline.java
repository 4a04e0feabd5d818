package keywright.app.cli;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Severity;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.project.JsonLayout;
import keywright.workspace.ScriptReview.Placed;

/**
 * The findings that a team knows of, so that {@code check} fails only on new ones. An entry has no file or line, so that
 * statements may move.
 */
record Baseline(int formatVersion, List<Entry> findings) {
    static final Baseline NONE = new Baseline(1, List.of());

    private static final String ADVICE = "Write one with --update-baseline.";

    /**
     * One place of one finding.
     *
     * @param statement a digest of its text, whose values stay out of the file
     */
    record Entry(String rule, String table, String query, String statement, Severity severity) {
        static Entry of(Placed placed) {
            Finding finding = placed.finding();
            String text = placed.statement().replaceAll("\\s+", "");
            return new Entry(
                    finding.rule().id(),
                    placed.table().orElse(""),
                    finding.subject().query().orElse(""),
                    text.isEmpty()
                            ? ""
                            : UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                                    .toString(),
                    finding.severity());
        }

        Entry as(Severity other) {
            return new Entry(rule, table, query, statement, other);
        }
    }

    static Baseline of(List<Placed> findings) {
        return new Baseline(
                NONE.formatVersion,
                findings.stream()
                        .filter(placed -> !placed.finding().isNote())
                        .map(Entry::of)
                        .sorted(Comparator.comparing(Entry::toString))
                        .toList());
    }

    static Baseline read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new Refusal(ErrorCode.MISSING_INPUT, "There is no baseline " + file + ".", ADVICE);
        }
        try {
            Baseline baseline = json().readValue(file.toFile(), Baseline.class);
            if (baseline != null && baseline.formatVersion == NONE.formatVersion) {
                return baseline;
            }
        } catch (JacksonException malformed) {
            throw notABaseline(file);
        } catch (IOException unreadable) {
            throw new Refusal(ErrorCode.FILE_FAILED, "Cannot read " + file + ": " + unreadable.getMessage(), "");
        }
        throw notABaseline(file);
    }

    private static Refusal notABaseline(Path file) {
        return new Refusal(
                ErrorCode.INVALID_INPUT,
                file + " is no baseline that this version wrote.",
                "Name another file, or delete this one. " + ADVICE);
    }

    byte[] bytes() {
        return JsonLayout.of(json().valueToTree(this)).getBytes(StandardCharsets.UTF_8);
    }

    /** One finding for each cause, the new ones first. An entry covers one place, which may have become less severe and not more. */
    List<ReportedFinding> report(List<Placed> all) {
        Map<Entry, Integer> unused = new HashMap<>();
        findings.forEach(entry -> unused.merge(entry, 1, Integer::sum));
        List<Placed> known = new ArrayList<>();
        List<Placed> fresh = new ArrayList<>();
        for (Placed placed : all) {
            Entry entry = Entry.of(placed);
            boolean covered =
                    !placed.finding().isNote() && (use(entry, unused) || use(entry.as(Severity.ERROR), unused));
            (covered ? known : fresh).add(placed);
        }
        return Stream.concat(ReportedFinding.of(fresh, false), ReportedFinding.of(known, true))
                .toList();
    }

    private static boolean use(Entry entry, Map<Entry, Integer> unused) {
        return unused.merge(entry, -1, Integer::sum) >= 0;
    }

    /** Made only when a file is read or written, since most checks have none and loading Jackson is slow. */
    private static ObjectMapper json() {
        return JsonMapper.builder()
                .enable(
                        DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
                .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
                .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
                .build();
    }
}
