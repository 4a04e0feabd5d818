package keywright.conformance.generate;

/** One value, as a CQL literal and as JSON. */
record SampleValue(String cql, String json) {
    static final SampleValue NULL = new SampleValue("null", "null");
}
