FROM python:3.11-slim AS build
RUN python -m venv /opt/fieldoffice
COPY requirements/run.txt /tmp/
RUN /opt/fieldoffice/bin/pip install --no-cache-dir --no-deps -r /tmp/run.txt
COPY . /src
RUN /opt/fieldoffice/bin/pip install --no-cache-dir --no-deps /src \
 && /opt/fieldoffice/bin/python /src/docker/slim.py

FROM python:3.11-slim
RUN useradd --system --uid 10001 --create-home fieldoffice # its home keeps the bots' models
COPY --from=build /opt/fieldoffice /opt/fieldoffice
ENV PATH=/opt/fieldoffice/bin:$PATH \
    FIELDOFFICE_HOST=0.0.0.0 \
    FIELDOFFICE_DATA_DIR=/tmp/fieldoffice
USER 10001
EXPOSE 8000
ENTRYPOINT ["fieldoffice"]
CMD ["web"]
