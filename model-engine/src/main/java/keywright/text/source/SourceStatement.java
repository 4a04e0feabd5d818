package keywright.text.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.diagnostics.Span;
import keywright.text.waiver.WaiverComment;

/**
 * A statement in source code.
 *
 * @param name its file's, and that of the constant or the function that holds it
 * @param wordings one for each way in which the code may put it together
 * @param isCassandras false if its file may as well be talking to another database
 * @param settings how the code sends it, in the words of cqlsh
 * @param waivers the comments beside it
 */
public record SourceStatement(
        Path file,
        Span span,
        String name,
        Purpose purpose,
        List<Wording> wordings,
        boolean isCassandras,
        List<ShellCommand.Setting> settings,
        List<WaiverComment> waivers) {
    SourceStatement worded(List<Wording> others) {
        return new SourceStatement(file, span, name, purpose, others, isCassandras, settings, waivers);
    }

    /** What the statement is for. */
    public enum Purpose {
        QUERY,
        DEFINITION,
        /** The DDL that a mapper would write for a class, if it were asked to create the table. */
        IMPLIED_DEFINITION
    }

    /** How much of a wording is as the server will get it. Later ones are less sure. */
    public enum Certainty {
        EXACT,
        /** Markers stand for values that the code puts in. */
        BUT_FOR_VALUES,
        /** A mapper's settings may spell its names otherwise. */
        BUT_FOR_NAMES,
        GUESSED,
        /** It is a read, and lacks a clause that the code adds after its conditions. */
        PARTIAL
    }

    /**
     * A statement's text. It is no CQL if a part of it could not be worked out.
     *
     * @param standIn the name that it has in place of a table's that is known only at run time
     */
    public record Wording(String cql, Certainty certainty, Optional<String> standIn) {}
}
