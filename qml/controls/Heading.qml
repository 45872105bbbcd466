import QtQuick

BodyText {
    font.weight: Font.DemiBold
    Accessible.role: Accessible.Heading
}
