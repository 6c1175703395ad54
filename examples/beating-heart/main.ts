basic.forever(function () {
    // The blocks in here run again and again.
    basic.showIcon(IconNames.Heart)
    basic.showIcon(IconNames.SmallHeart)
})
