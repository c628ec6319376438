plugins {
    id("tandem.app")
}
