import pytest

from pokerdesk.models.services import Services
from pokerdesk.storage.settings import Settings


@pytest.fixture
def start_services(qapp, home):
    started = []

    def start():
        started.append(services := Services(Settings(home), home))
        services.profiles.refresh()
        services.store.wait()
        services.start()
        services.store.wait()
        return services

    yield start
    for services in started:
        services.close()
