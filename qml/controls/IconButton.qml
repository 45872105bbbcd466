// Give it `iconName` and `tip`, which is also its accessible name.
PushButton {
    flat: true
}
