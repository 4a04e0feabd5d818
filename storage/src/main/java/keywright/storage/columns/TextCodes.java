package keywright.storage.columns;

/** Finds the code that a text has in a dictionary, and adds the text if it is new. For one thread at a time. */
interface TextCodes {
    /** The code of a text that has none yet. */
    int UNKNOWN = -1;

    /** Each step of a search is taken for so many texts at once, so that their reads of memory overlap. */
    int FETCHED_TOGETHER = 256;

    /** Looks up at most {@link #FETCHED_TOGETHER} texts, and says whether every one was known. */
    boolean find(ValueBatch batch, int first, int end, int[] codes);

    /** Gives codes to those that the last search, which was for the same texts, left {@link #UNKNOWN}. */
    void addUnknown(ValueBatch batch, int first, int end, int[] codes);

    /** Whether it can take another search, for texts of up to a length. */
    boolean suits(int longest);

    /** The memory that it takes beside the dictionary. */
    long footprint();
}
