plugins {
    id("tandem.engine")
}
