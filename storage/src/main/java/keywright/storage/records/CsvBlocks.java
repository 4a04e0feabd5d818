package keywright.storage.records;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;

/**
 * Cuts a delimited text into blocks of whole lines, for several threads to parse. A cut may fall inside a quoted field,
 * which only the parser can tell.
 */
final class CsvBlocks {
    /** Room for a field of the greatest length, and as much again for the others. */
    static final int LONGEST_RECORD = 2 * ColumnCollector.LONGEST_FIELD;

    /** The first {@code length} characters of an array. */
    @SuppressWarnings("ArrayRecordComponent") // Blocks are never compared, and a copy would cost a pass over the file.
    record Block(char[] text, int length) {
        static final Block EMPTY = new Block(new char[0], 0);

        Block followedBy(Block next) {
            if (length == 0) {
                return next;
            }
            char[] joined = Arrays.copyOf(text, length + next.length);
            System.arraycopy(next.text, 0, joined, length, next.length);
            return new Block(joined, joined.length);
        }

        /** Where a line starts, counting from 1. */
        int startOfLine(long line) {
            int at = 0;
            for (long ends = 1; ends < line && at < length; at++) {
                ends += endsLine(at) ? 1 : 0;
            }
            return at;
        }

        /** Whether it was cut in the middle of a line that is longer than any record may be. */
        boolean isOverlong() {
            return length > LONGEST_RECORD && !endsLine(length - 1);
        }

        Block from(int start) {
            return new Block(Arrays.copyOfRange(text, start, length), length - start);
        }

        private boolean endsLine(int at) {
            return text[at] == '\n' || (text[at] == '\r' && (at + 1 == length || text[at + 1] != '\n'));
        }
    }

    private final Reader source;
    private final int usualLength;
    private final boolean backslashes;
    private Block rest = Block.EMPTY;
    private boolean countsQuotes;
    private boolean ended;

    CsvBlocks(Reader source, int usualLength, boolean backslashes) {
        this.source = source;
        this.usualLength = usualLength;
        this.backslashes = backslashes;
    }

    boolean hasNext() {
        return !ended;
    }

    /** From now on, prefers to cut after an even number of quotes. That takes a look at every character. */
    void avoidQuotedLineBreaks() {
        countsQuotes = true;
    }

    /** Puts back a text that ends in an open quote, to start the next block. */
    void pushBack(Block unfinished) {
        rest = unfinished.followedBy(rest);
    }

    /** The next block. It ends with a line, unless the text ends or the line is longer than any record may be. */
    Block next() throws IOException {
        Block read = rest;
        int seen = read.length();
        int cut = 0;
        while (cut <= seen && !ended) {
            read = extended(read, Math.max(usualLength, read.length()));
            cut = ended ? read.length() : lastLineEnd(read, seen);
            cut = cut <= seen && read.length() > LONGEST_RECORD ? read.length() : cut;
        }
        rest = read.from(cut);
        return new Block(read.text(), cut);
    }

    private Block extended(Block start, int more) throws IOException {
        char[] text = Arrays.copyOf(start.text(), start.length() + more);
        int length = start.length();
        while (length < text.length && !ended) {
            int read = source.read(text, length, text.length - length);
            ended = read < 0;
            length += Math.max(read, 0);
        }
        return new Block(text, length);
    }

    /** The last character is left out, since it may be the first half of a line's end. */
    private int lastLineEnd(Block block, int after) {
        int cut = countsQuotes ? lastLineEndOutsideQuotes(block) : 0;
        for (int at = block.length() - 2; cut <= after && at >= after; at--) {
            cut = block.endsLine(at) ? at + 1 : cut;
        }
        return cut;
    }

    private int lastLineEndOutsideQuotes(Block block) {
        char[] text = block.text();
        boolean quoted = false;
        int cut = 0;
        int at = 0;
        while (at < block.length() - 1) {
            quoted ^= text[at] == '"';
            cut = !quoted && block.endsLine(at) ? at + 1 : cut;
            at += backslashes && text[at] == '\\' ? 2 : 1;
        }
        return cut;
    }
}
