from pokerdesk.models.big2.play.controller import Phase


def test_a_raised_card_reaches_the_device_until_the_mute_key(open_table, audio):
    table = open_table()
    table.wait(lambda: table.phase is Phase.PERSON and audio and audio[0].running)
    hand, window = table.page.hand, table.window

    def heard():
        table.tab.services.speaker.flush()
        return audio[0].pull(3).any()

    table.wait(
        lambda: (
            not any(each._waiting for each in table.tab.kept_page("table").sounds._next.values())
        )
    )
    heard()
    table.pick(hand.cards[:1])
    table.wait(heard)
    table.press("M")
    assert (table.settings.muted, window.mute.isChecked()) == (True, True)
    table.click(window.mute)
    assert (table.settings.muted, window.menus.mute.isChecked()) == (False, False)
    window.show_tab("hands")
    table.press("M")
    assert not table.settings.muted
    window.close()
    table.wait(lambda: audio[0].closed)
