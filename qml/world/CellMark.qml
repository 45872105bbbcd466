import QtQuick
import Biotope

// An outline around one cell.
Rectangle {
    required property Scene scene
    required property point cell
    property int reach: 1

    x: Math.round(scene.bounds.x + cell.x * scene.cellSize) - reach
    y: Math.round(scene.bounds.y + cell.y * scene.cellSize) - reach
    width: Math.max(3, Math.round(scene.cellSize)) - 1 + 2 * reach
    height: width
    radius: reach + 1
    color: "transparent"
}
