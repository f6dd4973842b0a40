"""A report's page in a browser."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait


class Page:
    def __init__(self, browser, file, fragment="", width=None):
        """A window cannot be as narrow as a phone, so with `width` the page is in a frame."""
        self.browser = browser
        browser.get("about:blank")
        if width:
            frame = file.with_name("frame.html")
            frame.write_text(
                f'<iframe src="{file.name}{fragment}" width={width} height=800></iframe>'
            )
            browser.get(frame.as_uri())
            browser.switch_to.frame(0)
        else:
            browser.get(file.as_uri() + fragment)
        self.run("addEventListener('error', (event) => { window.broken = event.message; })")

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    def text(self, selector):
        return "".join(self.texts(selector))

    def one(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def choose(self, **filters):
        for name, value in filters.items():
            Select(self.one(f"[name={name.rstrip('_')}]")).select_by_value(value)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def until(self, condition):
        return WebDriverWait(self.browser, 20, 0.05).until(lambda _: condition())

    @property
    def listed(self):
        return self.texts("#list li b")

    @property
    def shown(self):
        return self.text("#trace h3").split()[0]
