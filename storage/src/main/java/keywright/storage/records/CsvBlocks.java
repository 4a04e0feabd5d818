package keywright.storage.records;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Queue;
import keywright.storage.columns.ByteRuns;

/**
 * Cuts a delimited text into blocks of whole lines, for several threads to parse. A cut may fall inside a quoted field,
 * which only the parser can tell.
 */
final class CsvBlocks {
    /** Spare bytes after a block, so that its last line can be read a word at a time too. */
    private static final int SLACK = Long.BYTES;

    private final InputStream source;
    private final int usualLength;
    private final boolean backslashes;
    private final Queue<byte[]> spare = new ArrayDeque<>();
    private CsvBlock rest = CsvBlock.EMPTY;
    private boolean countsQuotes;
    private boolean ended;

    /** @param source the text as UTF-8 */
    CsvBlocks(InputStream source, int usualLength, boolean backslashes) {
        this.source = source;
        this.usualLength = usualLength;
        this.backslashes = backslashes;
    }

    boolean hasNext() {
        return !ended || rest.length() > 0;
    }

    /** From now on, prefers to cut after an even number of quotes. That takes a look at every character. */
    void avoidQuotedLineBreaks() {
        countsQuotes = true;
    }

    /** Puts back the end of a block, to start the next. */
    void pushBack(CsvBlock unfinished) {
        rest = unfinished.followedBy(rest);
    }

    /** Takes back a block that nothing reads any more, to use its array again unless a long record has enlarged that. */
    void recycle(CsvBlock done) {
        if (done.text().length <= 4 * usualLength) {
            spare.add(done.text());
        }
    }

    void skipLines(long count) throws IOException {
        long left = count;
        while (left > 0 && hasNext()) {
            CsvBlock block = next();
            int at = 0;
            for (; left > 0 && at < block.length(); left--) {
                at = block.nextLine(at);
            }
            pushBack(block.from(at));
        }
    }

    /** The next block. It ends with a line, unless the text ends or the line is longer than any record may be. */
    CsvBlock next() throws IOException {
        CsvBlock read = rest;
        int seen = read.length();
        int cut = 0;
        while (cut <= seen && !ended) {
            int doubling = Math.min(read.length(), CsvBlock.LONGEST_RECORD - read.length() + usualLength);
            read = extended(read, Math.max(usualLength, doubling));
            cut = lastLineEnd(read, seen);
            if (cut <= seen && read.length() > CsvBlock.LONGEST_RECORD + Integer.BYTES) {
                cut = read.startOfCharacter(read.length() - 1);
            }
        }
        cut = ended ? read.length() : cut;
        rest = read.from(cut);
        return new CsvBlock(read.text(), cut);
    }

    private CsvBlock extended(CsvBlock start, int more) throws IOException {
        byte[] text = array(start.length() + more + SLACK);
        System.arraycopy(start.text(), 0, text, 0, start.length());
        int read = source.readNBytes(text, start.length(), more);
        ended = read < more;
        return new CsvBlock(text, start.length() + read);
    }

    /** A new array has some more room, for a later block that starts with more of the one before. */
    private byte[] array(int length) {
        byte[] used = spare.poll();
        return used != null && used.length >= length ? used : new byte[length + usualLength / 8];
    }

    /** The last byte is left out, since it may be the first half of a line's end. */
    private int lastLineEnd(CsvBlock block, int after) {
        int cut = countsQuotes ? lastLineEndOutsideQuotes(block) : 0;
        for (int at = block.length() - 2; cut <= after && at >= after; at--) {
            cut = block.endsLine(at) ? at + 1 : cut;
        }
        return cut;
    }

    private int lastLineEndOutsideQuotes(CsvBlock block) {
        int end = Math.max(0, block.length() - 1);
        int quotes = quotesIn(block.text(), 0, end);
        for (int at = end - 1; at >= 0; at--) {
            if (block.endsLine(at)) {
                quotes -= quotesIn(block.text(), at + 1, end);
                end = at + 1;
                if (quotes % 2 == 0) {
                    return end;
                }
            }
        }
        return 0;
    }

    /** Those that a backslash escapes do not count. */
    private int quotesIn(byte[] text, int from, int to) {
        return ByteRuns.count(text, from, to, '"') - (backslashes ? BackslashEscapes.escapedQuotes(text, from, to) : 0);
    }
}
