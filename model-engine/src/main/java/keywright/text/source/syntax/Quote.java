package keywright.text.source.syntax;

import java.util.regex.Pattern;

/**
 * One form of string literal.
 *
 * @param closing the text that ends it, in which {@code $1} stands for the first group of its opening
 * @param escapes whether a backslash escapes the next character
 */
record Quote(Pattern opening, String closing, boolean escapes, Interpolation interpolation, Extent extent) {
    /** How code is embedded in a literal. */
    enum Interpolation {
        NONE(""),
        /** <code>${code}</code>, and also {@code $name}. */
        DOLLAR("${"),
        DOLLAR_BRACE("${"),
        BRACE("{"),
        HASH_BRACE("#{"),
        BACKSLASH("\\(");

        final String opening;

        Interpolation(String opening) {
            this.opening = opening;
        }
    }

    /** Where a literal may end. */
    enum Extent {
        LINE,
        LINES,
        /** It starts on the next line, and its closing stands at the start of a line. */
        HEREDOC
    }

    /** A character in single quotes, in languages where such a quote also marks lifetimes, primes or symbols. */
    static final Quote CHARACTER = line("'(?=(?:\\\\.[^'\\n]{0,8}|[^'\\\\\\n])')", "'");

    static Quote line(String opening, String closing) {
        return new Quote(Pattern.compile(opening), closing, true, Interpolation.NONE, Extent.LINE);
    }

    static Quote lines(String opening, String closing) {
        return new Quote(Pattern.compile(opening), closing, true, Interpolation.NONE, Extent.LINES);
    }

    static Quote raw(String opening, String closing) {
        return new Quote(Pattern.compile(opening), closing, false, Interpolation.NONE, Extent.LINES);
    }

    static Quote heredoc(String opening) {
        return new Quote(Pattern.compile(opening), "$1", false, Interpolation.NONE, Extent.HEREDOC);
    }

    Quote with(Interpolation style) {
        return new Quote(opening, closing, escapes, style, extent);
    }
}
