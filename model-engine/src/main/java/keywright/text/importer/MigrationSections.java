package keywright.text.importer;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a migration that holds both a change and its undoing, between the marks of Pillar, goose, sql-migrate, dbmate,
 * Play's evolutions or MyBatis.
 */
final class MigrationSections {
    private static final Pattern MARK =
            Pattern.compile("""
            ^ \\h*+ (?:--|\\#) [-\\h]*+ (?:
                (?<up> up: | (?:\\+goose|\\+migrate) \\h++ up\\b.* | migrate:up\\b.* | !Ups )
                | (?<down> down: | (?:\\+goose|\\+migrate) \\h++ down\\b.* | migrate:down\\b.* | !Downs )
                | (?<undo> // \\h*+ @UNDO )
                | stage: \\h*+ [0-9]++ ) \\h*+ $
            """, Pattern.COMMENTS | Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);

    private MigrationSections() {}

    /** The script without what undoes it. A mark ends the statement before it. Everything else stays where it was. */
    static String applied(String script) {
        StringBuilder applied = new StringBuilder();
        boolean hasBegun = false;
        for (Matcher mark = MARK.matcher(script); mark.find(); ) {
            hasBegun |= mark.start("up") >= 0 || mark.start("undo") >= 0;
            if (!hasBegun) {
                continue;
            }
            boolean undoes = mark.start("down") >= 0 || mark.start("undo") >= 0;
            applied.append(script, applied.length(), mark.start()).append(';');
            applied.append(
                    ScriptCleanup.blank(script.substring(applied.length(), undoes ? script.length() : mark.end())));
            if (undoes) {
                break;
            }
        }
        return applied.isEmpty()
                ? script
                : applied.append(script, applied.length(), script.length()).toString();
    }
}
