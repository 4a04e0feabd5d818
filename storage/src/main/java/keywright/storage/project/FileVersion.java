package keywright.storage.project;

import java.util.UUID;

/** Tells one content of a file from another, which its time of change does not do reliably. */
public record FileVersion(String digest) {
    /** Of a project that has no file. */
    public static final FileVersion NONE = new FileVersion("");

    static FileVersion of(byte[] content) {
        return new FileVersion(UUID.nameUUIDFromBytes(content).toString());
    }
}
