declare namespace radio {
    /** The name of a message. You can make as many as you like. */
    //% blockId=radioMessageCode block="$msg" blockHidden=true shim=ENUM_GET
    //% enumName=RadioMessage enumMemberName=msg enumInitialMembers="message1" enumIsHash=1
    function __message()

    /**
     * Sends a message with a name to the other boards in the same group.
     * @example
     * enum RadioMessage {
     *     message1 = 49434
     * }
     * radio.setGroup(1)
     * input.onButtonPressed(Button.A, function () {
     *     radio.sendMessage(RadioMessage.message1)
     * })
     * radio.onReceivedMessage(RadioMessage.message1, function () {
     *     basic.showIcon(IconNames.Happy)
     * })
     */
    //% blockId=radioBroadcastMessage block="radio broadcast $msg" msg.shadow=radioMessageCode
    //% group="Broadcast" weight=200
    function sendMessage()

    /**
     * Runs when another board broadcasts the message with this name. Set a group first: that switches the radio on.
     * @example
     * enum RadioMessage {
     *     message1 = 49434
     * }
     * radio.setGroup(1)
     * input.onButtonPressed(Button.A, function () {
     *     radio.sendMessage(RadioMessage.message1)
     * })
     * radio.onReceivedMessage(RadioMessage.message1, function () {
     *     basic.showIcon(IconNames.Happy)
     * })
     */
    //% blockId=radioOnMessageReceived block="when broadcast $msg arrives" msg.shadow=radioMessageCode
    //% group="Broadcast" weight=199
    function onReceivedMessage()
}
