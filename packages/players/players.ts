// The calls of a game on several boards. circle.ts knows who plays, and mail.ts carries messages.

//% block="Players" color="#314cfe" groups='["Who plays", "Messages"]'
namespace players {
    /**
     * This board's own number: 1, 2, 3 and so on. At the start it waits a second, until the boards have agreed.
     * @example
     * basic.showNumber(players.myNumber())
     */
    //% block="my player number" group="Who plays" weight=100
    export function myNumber(): number {
        _settle()
        return _me
    }

    /**
     * How many boards play just now, this one included.
     * @example
     * basic.forever(function () {
     *     basic.showNumber(players.count())
     * })
     */
    //% block="number of players" group="Who plays" weight=90
    export function count(): number {
        _settle()
        return _numbers().length
    }

    /**
     * Runs once for each player who joins, this board included.
     * @example
     * players.onJoined(function (player) {
     *     led.plot(player - 1, 2)
     * })
     * players.onLeft(function (player) {
     *     led.unplot(player - 1, 2)
     * })
     */
    //% block="when $player joins" group="Who plays" weight=80
    //% draggableParameters=reporter replacesHandlerOf=players.onJoined
    export function onJoined(handler: (player: number) => void): void {
        _start()
        _whenJoined = handler
        for (const player of _numbers()) _tell(handler, player)
    }

    /** Runs when a player starts again, or has not been heard for four seconds. The others keep their numbers. */
    //% block="when $player leaves" group="Who plays" weight=70
    //% draggableParameters=reporter replacesHandlerOf=players.onLeft
    export function onLeft(handler: (player: number) => void): void {
        _start()
        _whenLeft = handler
    }

    /**
     * The player whose turn comes after this board's. After the last comes the first.
     * @example
     * input.onButtonPressed(Button.A, function () {
     *     basic.clearScreen()
     *     players.sendTo(players.next(), "ball", 0)
     * })
     * players.onMessage(function (name, value, sender) {
     *     basic.showIcon(IconNames.Diamond)
     * })
     */
    //% block="next player" group="Who plays" weight=60
    export function next(): number {
        _settle()
        const all = _numbers()
        return all[(all.indexOf(_me) + 1) % all.length]
    }

    /**
     * Whether a board with this number plays just now.
     * @example
     * basic.forever(function () {
     *     if (players.isPlaying(2)) {
     *         basic.showIcon(IconNames.Happy)
     *     } else {
     *         basic.showIcon(IconNames.Asleep)
     *     }
     * })
     */
    //% block="player $player is playing" player.defl=2 group="Who plays" weight=55
    export function isPlaying(player: number): boolean {
        _settle()
        return _numbers().indexOf(player) >= 0
    }

    /** Sends a name and a number to one player. It is repeated until it arrives, or that player leaves. */
    //% block="send $name = $value to player $player" group="Messages" weight=50
    //% name.defl=hit value.defl=1 player.defl=2 givesTurn
    export function sendTo(player: number, name: string, value: number): void {
        _settle()
        _post([player], name, value)
    }

    /**
     * Sends a name and a number to every player, this board included. It is repeated until it arrives.
     * @example
     * input.onButtonPressed(Button.A, function () {
     *     players.sendToAll("first", 1)
     * })
     * players.onMessage(function (name, value, sender) {
     *     basic.showNumber(sender)
     * })
     */
    //% block="send $name = $value to every player" group="Messages" weight=45
    //% name.defl=go value.defl=1 givesTurn
    export function sendToAll(name: string, value: number): void {
        _settle()
        _post(_numbers(), name, value)
    }

    /** Runs once for each message from a player, in the order in which that player sent them. */
    //% block="when $name $value comes from $sender" group="Messages" weight=40
    //% draggableParameters=reporter replacesHandlerOf=radio.onReceivedBuffer
    export function onMessage(handler: (name: string, value: number, sender: number) => void): void {
        _start()
        _whenMessage = handler
        _deliver()
    }
}
